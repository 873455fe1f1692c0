package trece.vm.devices.sound.file;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import trece.vga.format.ByteReader;

/**
 * A validated Ogg Vorbis file. Its rate and length, which are all that a program can observe, are parsed here so that
 * they do not depend on the {@link StbVorbisDecoder}. The decoder is never given a damaged page.
 */
public final class OggFile {
    private static final int MAX_CHANNELS = 8;
    private static final int MAX_RATE = 192_000;

    /** A day. */
    private static final long MAX_SECONDS = 86_400;

    private static final int IDENTIFICATION_BYTES = 30;

    private final byte[] contents;
    private final OggPages pages;
    private final VorbisDecoder.Factory vorbis;
    private final int channels;
    private final int rate;

    private OggFile(byte[] contents, OggPages pages, VorbisDecoder.Factory vorbis) throws BadSoundException {
        this.contents = contents;
        this.pages = pages;
        this.vorbis = vorbis;
        ByteReader headers = pages.headers();
        if (!headers.has(0, "\1vorbis")) {
            throw new BadSoundException("it is an Ogg file, but its sound is not Vorbis");
        }
        channels = headers.u8(11);
        rate = (int) headers.u32(12);
        if (channels < 1 || channels > MAX_CHANNELS || rate < 1 || rate > MAX_RATE) {
            throw new BadSoundException("it is not 1 to " + MAX_CHANNELS + " channels at up to " + MAX_RATE + " Hz");
        }
        if (length() < 1 || length() > MAX_SECONDS * rate) {
            throw new BadSoundException("it ends before any sound, or its length is damaged");
        }
        checkComments(headers);
    }

    public static boolean recognises(byte[] contents) {
        return new ByteReader(contents).has(0, "OggS");
    }

    public static OggFile read(byte[] contents, VorbisDecoder.Factory vorbis, Consumer<String> warnings)
            throws BadSoundException {
        OggFile file = new OggFile(contents, new OggPages(new ByteReader(contents)), vorbis);
        if (!file.pages.isComplete()) {
            warnings.accept("it is cut short or damaged after " + file.length() / file.rate + " seconds");
        }
        return file;
    }

    /** Validates the lengths of the comments, because stb_vorbis allocates by them without checking. */
    private static void checkComments(ByteReader headers) throws BadSoundException {
        long at = (long) IDENTIFICATION_BYTES + "\3vorbis".length();
        at += Integer.BYTES + headers.u32(at);
        long count = headers.u32(at);
        at += Integer.BYTES;
        for (; count > 0 && at < headers.length(); count--) {
            at += Integer.BYTES + headers.u32(at);
        }
        if (!headers.has(IDENTIFICATION_BYTES, "\3vorbis") || !headers.has(at + 1, "\5vorbis")) {
            throw new BadSoundException("its Vorbis headers are damaged");
        }
    }

    int bytes() {
        return contents.length;
    }

    int rate() {
        return rate;
    }

    /** The length in sample frames. */
    long length() {
        return pages.length();
    }

    /**
     * Returns a decoder with 1 or 2 output channels. If none can be opened, warns and returns one that gives silence.
     */
    VorbisDecoder open(int outputChannels, Consumer<String> warnings) {
        try {
            return vorbis.open(
                    ByteBuffer.wrap(contents, 0, pages.end()), pages.headers().length(), outputChannels);
        } catch (BadSoundException e) {
            warnings.accept(e.getMessage() + ", so it will be silent");
        }
        return (from, into, offset, frames) -> Arrays.fill(into, offset, offset + frames * outputChannels, (short) 0);
    }

    SoundClip toClip(boolean loops, Consumer<String> warnings) throws BadSoundException {
        SoundClip.checkLength(length());
        int outputChannels = Math.min(channels, 2);
        short[] samples = new short[(int) length() * outputChannels];
        open(outputChannels, warnings).decode(0, samples, 0, (int) length());
        return SoundClip.of(
                length(),
                rate,
                loops,
                i -> (samples[i * outputChannels] + samples[i * outputChannels + outputChannels - 1]) / 2);
    }
}
