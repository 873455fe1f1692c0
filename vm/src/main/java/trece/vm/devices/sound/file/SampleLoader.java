package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.mix.Sample;

/** Builds the samples of one song. It clamps loops that extend beyond their sample, and limits the total memory. */
final class SampleLoader {
    /** The repeating part of a sample. An empty one means no loop. */
    record Loop(long start, long end, boolean pingPong) {
        static final Loop NONE = new Loop(0, 0, false);
    }

    private final ByteReader file;
    private final Consumer<String> warnings;
    private long totalLength;
    private boolean warned;

    SampleLoader(ByteReader file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    /** Whether the file extends to an offset. If not, warns once: truncated songs are common and mostly playable. */
    boolean reaches(long end) {
        if (end > file.length() && !warned) {
            warned = true;
            warnings.accept("it is cut short, so parts of it will be missing");
        }
        return end <= file.length();
    }

    /** How many of a sample's frames are in the file. */
    int framesPresent(long offset, long length, int bytesEach) throws BadSoundException {
        boolean whole = length == 0 || reaches(offset + length * bytesEach);
        int present = whole ? (int) length : file.available(offset, length * bytesEach) / bytesEach;
        totalLength += present;
        if (totalLength > Sample.MAX_LENGTH) {
            throw new BadSoundException("its samples have more than " + Sample.MAX_LENGTH + " sample frames in all");
        }
        return present;
    }

    static Sample sample(int length, Loop loop, IntUnaryOperator valueAt) {
        int end = (int) Math.min(loop.end(), length);
        if (loop.start() >= end) {
            return Sample.once(length, valueAt);
        }
        int start = (int) loop.start();
        return loop.pingPong() ? Sample.pingPong(start, end, valueAt) : Sample.looping(start, end, valueAt);
    }
}
