package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import trece.vm.devices.sound.mix.Sample;

/** Makes the samples of one song. It mends loops that lie outside them, and bounds the memory that they take. */
final class SampleBank {
    /** A part of a sample that repeats; it is none if it is empty. */
    record Loop(long start, long end, boolean pingPong) {
        static final Loop NONE = new Loop(0, 0, false);
    }

    private final FileBytes file;
    private final Consumer<String> warnings;
    private long points;
    private boolean warned;

    SampleBank(FileBytes file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    /** Whether the file goes on this far. Songs that were cut short are common and mostly play, so it only warns. */
    boolean reaches(long end) {
        if (end > file.length() && !warned) {
            warned = true;
            warnings.accept("it is cut short, so parts of it will be missing");
        }
        return end <= file.length();
    }

    /** How many of a sample's points are in the file. */
    int pointsPresent(long offset, long length, int bytesEach) throws BadSoundException {
        boolean whole = length == 0 || reaches(offset + length * bytesEach);
        int present = whole ? (int) length : file.available(offset, length * bytesEach) / bytesEach;
        points += present;
        if (points > Sample.MAX_LENGTH) {
            throw new BadSoundException("its samples have more than " + Sample.MAX_LENGTH + " points in all");
        }
        return present;
    }

    static Sample sample(int length, Loop loop, IntUnaryOperator point) {
        int end = (int) Math.min(loop.end(), length);
        if (loop.start() >= end) {
            return Sample.once(length, point);
        }
        int start = (int) loop.start();
        return loop.pingPong() ? Sample.pingPong(start, end, point) : Sample.looping(start, end, point);
    }
}
