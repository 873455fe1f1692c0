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
        try {
            return readPlayable(contents, loops, vorbis, warnings);
        } catch (UnsupportedSoundException e) {
            warnings.accept(e.getMessage() + ", so it will be silent; save it as WAV or Ogg Vorbis");
            return silence(contents, loops);
        }
    }

    private static SoundClip readPlayable(
            byte[] contents, boolean loops, VorbisDecoder.Factory vorbis, Consumer<String> warnings)
            throws BadSoundException {
        ByteReader file = new ByteReader(contents);
        ForeignFormats.refuse(file);
        if (file.has(0, "RIFF")) {
            return new WavReader(file, warnings).read(loops);
        }
        if (OggFile.recognises(contents)) {
            return OggFile.read(contents, vorbis, warnings).toClip(loops, warnings);
        }
        if (SongFile.hasSignature(file)) {
            warnings.accept("it is a tracker song, so as a sound it will be silent; load it with load_song");
            return silence(contents, loops);
        }
        if (file.length() == 0) {
            warnings.accept("it is empty");
        }
        return of(file.length(), RAW_RATE, loops, i -> (file.u8(i) - 128) << 8);
    }

    /** DIV plays an unknown file as raw PCM, and a program can observe how long that takes. */
    private static SoundClip silence(byte[] contents, boolean loops) throws BadSoundException {
        return of(Math.min(contents.length, Sample.MAX_LENGTH), RAW_RATE, loops, i -> 0);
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
