package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.mix.Sample;

/** A decoded sound effect and its sample rate in Hz. */
public record SoundClip(Sample sample, int rate) {
    private static final int RAW_RATE = 11_025;

    /** Reads a sound, whose format is detected from its first bytes. Damage that leaves it playable is a warning. */
    public static SoundClip read(
            byte[] contents, boolean loops, VorbisDecoder.Factory vorbis, Consumer<String> warnings)
            throws BadSoundException {
        ByteReader file = new ByteReader(contents);
        if (file.has(0, "RIFF")) {
            return new WavReader(file, warnings).read(loops);
        }
        if (OggFile.recognises(contents)) {
            return OggFile.read(contents, vorbis, warnings).toClip(loops, warnings);
        }
        if (file.length() == 0) {
            warnings.accept("it is empty");
        }
        return of(file.length(), RAW_RATE, loops, i -> (file.u8(i) - 128) << 8);
    }

    static SoundClip of(long length, int rate, boolean loops, IntUnaryOperator valueAt) throws BadSoundException {
        checkLength(length);
        return new SoundClip(
                loops ? Sample.looping(0, (int) length, valueAt) : Sample.once((int) length, valueAt), rate);
    }

    static void checkLength(long length) throws BadSoundException {
        if (length > Sample.MAX_LENGTH) {
            throw new BadSoundException("it has " + length + " samples, and a sound may have " + Sample.MAX_LENGTH);
        }
    }
}
