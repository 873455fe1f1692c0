package trece.vm.devices.sound.file;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * An Ogg Vorbis file whose pages are whole. Its rate and length, which are all that a cartridge can observe, are read
 * here, so they do not depend on the native decoder; and the decoder never sees a page that is damaged.
 */
public final class OggFile {
    private static final int MAX_CHANNELS = 8;
    private static final int MAX_RATE = 192_000;

    /** A day. */
    private static final long MAX_SECONDS = 86_400;

    private static final int IDENTIFICATION_BYTES = 30;

    private final byte[] contents;
    private final OggPages pages;
    private final int channels;
    private final int rate;

    private OggFile(byte[] contents, OggPages pages) throws BadSoundException {
        this.contents = contents;
        this.pages = pages;
        FileBytes headers = pages.headers();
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
        return new FileBytes(contents).has(0, "OggS");
    }

    public static OggFile read(byte[] contents, Consumer<String> warnings) throws BadSoundException {
        OggFile file = new OggFile(contents, new OggPages(new FileBytes(contents)));
        if (!file.pages.isComplete()) {
            warnings.accept("it is cut short or damaged after " + file.length() / file.rate + " seconds");
        }
        return file;
    }

    /** The decoder allocates by the lengths of the comments without checking them. */
    private static void checkComments(FileBytes headers) throws BadSoundException {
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

    /** In points of each channel. */
    long length() {
        return pages.length();
    }

    /** Returns a decoder that has 1 or 2 channels. If there can be none it warns, and returns one of silence. */
    Decoder open(int outputChannels, Consumer<String> warnings) {
        try {
            return new VorbisDecoder(
                    ByteBuffer.wrap(contents, 0, pages.end()), pages.headers().length(), outputChannels);
        } catch (BadSoundException e) {
            warnings.accept(e.getMessage() + ", so it will be silent");
        } catch (LinkageError e) {
            warnings.accept(
                    "it will be silent, since the Vorbis decoder does not load on this system: " + e.getMessage());
        }
        return (from, into, offset, points) -> Arrays.fill(into, offset, offset + points * outputChannels, (short) 0);
    }

    Clip toClip(boolean loops, Consumer<String> warnings) throws BadSoundException {
        Clip.checkLength(length());
        int sides = Math.min(channels, 2);
        short[] points = new short[(int) length() * sides];
        open(sides, warnings).decode(0, points, 0, (int) length());
        return Clip.of(length(), rate, loops, i -> (points[i * sides] + points[i * sides + sides - 1]) / 2);
    }

    interface Decoder {
        /** Stores so many points of each channel, interleaved. It is quickest when it goes on from the last call. */
        void decode(long from, short[] into, int offset, int points);
    }
}
