package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import trece.vm.devices.sound.mix.Sample;

/** A sound effect, and the points a second at which it was recorded. */
public record Clip(Sample sample, int rate) {
    private static final int RAW_RATE = 11_025;

    /** Reads a sound of any kind, told by its first bytes. Damage that leaves it playable is a warning. */
    public static Clip read(byte[] contents, boolean loops, Consumer<String> warnings) throws BadSoundException {
        FileBytes file = new FileBytes(contents);
        if (file.has(0, "RIFF")) {
            return new WavReader(file, warnings).read(loops);
        }
        if (OggFile.recognises(contents)) {
            return OggFile.read(contents, warnings).toClip(loops, warnings);
        }
        if (file.length() == 0) {
            warnings.accept("it is empty");
        }
        return of(file.length(), RAW_RATE, loops, i -> (file.u8(i) - 128) << 8);
    }

    static Clip of(long length, int rate, boolean loops, IntUnaryOperator point) throws BadSoundException {
        checkLength(length);
        return new Clip(loops ? Sample.looping(0, (int) length, point) : Sample.once((int) length, point), rate);
    }

    static void checkLength(long length) throws BadSoundException {
        if (length > Sample.MAX_LENGTH) {
            throw new BadSoundException("it has " + length + " samples, and a sound may have " + Sample.MAX_LENGTH);
        }
    }
}
