package trece.vm.devices.sound.file;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vga.format.ByteReader;

/**
 * A validated Ogg Vorbis file, whose chained streams play as one sound at the highest of their rates. The rate and the
 * length, which are all that a program can observe, are parsed here so that they do not depend on the {@link
 * VorbisDecoder}. The decoder is never given a damaged page.
 */
public final class OggFile {
    /** A day. */
    private static final long MAX_SECONDS = 86_400;

    private final byte[] contents;
    private final List<VorbisStream> streams;
    private final VorbisDecoder.Factory vorbis;
    private final int rate;

    /** The sample frame at which each stream starts, and then the total length. */
    private final long[] starts;

    private OggFile(byte[] contents, List<VorbisStream> streams, VorbisDecoder.Factory vorbis)
            throws BadSoundException {
        this.contents = contents;
        this.streams = streams;
        this.vorbis = vorbis;
        rate = streams.stream().mapToInt(VorbisStream::rate).max().orElseThrow();
        starts = new long[streams.size() + 1];
        for (int i = 0; i < streams.size(); i++) {
            VorbisStream stream = streams.get(i);
            stream.validate();
            if (stream.length() > MAX_SECONDS * stream.rate()) {
                throw new BadSoundException("its length is damaged, or over a day");
            }
            starts[i + 1] = starts[i] + stream.length() * rate / stream.rate();
        }
    }

    public static boolean recognises(byte[] contents) {
        return new ByteReader(contents).has(0, "OggS");
    }

    public static OggFile read(byte[] contents, VorbisDecoder.Factory vorbis, Consumer<String> warnings)
            throws BadSoundException {
        OggPages.Contents pages = OggPages.read(new ByteReader(contents));
        List<VorbisStream> audible =
                pages.streams().stream().filter(stream -> stream.length() > 0).toList();
        if (pages.streams().isEmpty() && pages.otherCodec()) {
            throw new UnsupportedSoundException("an Ogg file of Opus, FLAC or another codec than Vorbis");
        }
        if (audible.isEmpty()) {
            throw new BadSoundException("it ends, or is damaged, before any sound");
        }
        OggFile file = new OggFile(contents, audible, vorbis);
        if (pages.damaged()) {
            warnings.accept("it is cut short or damaged after " + file.length() / file.rate + " seconds");
        } else if (pages.otherCodec()) {
            warnings.accept("a part of it is not Vorbis, and is skipped");
        }
        return file;
    }

    int bytes() {
        return contents.length;
    }

    int rate() {
        return rate;
    }

    /** The length in sample frames. */
    long length() {
        return starts[streams.size()];
    }

    /** Returns a decoder, with 1 or 2 output channels, of the frames below {@link #length}. */
    VorbisDecoder open(int outputChannels, Consumer<String> warnings) {
        return new ChainDecoder(outputChannels, warnings);
    }

    SoundClip toClip(boolean loops, Consumer<String> warnings) throws BadSoundException {
        SoundClip.checkLength(length());
        int channels = streams.stream().allMatch(stream -> stream.channels() == 1) ? 1 : 2;
        short[] samples = new short[(int) length() * channels];
        open(channels, warnings).decode(0, samples, 0, (int) length());
        return SoundClip.of(
                length(), rate, loops, i -> (samples[i * channels] + samples[i * channels + channels - 1]) / 2);
    }

    /** Keeps one stream open at a time. A stream that cannot be opened is silent, with one warning for the file. */
    private final class ChainDecoder implements VorbisDecoder {
        private final int channels;
        private final Consumer<String> warnings;
        private int openIndex = -1;
        private @Nullable VorbisDecoder decoder;
        private boolean warned;

        ChainDecoder(int channels, Consumer<String> warnings) {
            this.channels = channels;
            this.warnings = warnings;
        }

        @Override
        public void decode(long from, short[] into, int offset, int frames) {
            int index = 0;
            for (int done = 0; done < frames; ) {
                while (starts[index + 1] <= from + done) {
                    index++;
                }
                int count = (int) Math.min(frames - done, starts[index + 1] - from - done);
                int at = offset + done * channels;
                select(index);
                if (decoder == null) {
                    Arrays.fill(into, at, at + count * channels, (short) 0);
                } else {
                    decoder.decode(from + done - starts[index], into, at, count);
                }
                done += count;
            }
        }

        private void select(int index) {
            if (index == openIndex) {
                return;
            }
            openIndex = index;
            decoder = null;
            VorbisStream stream = streams.get(index);
            try {
                VorbisDecoder opened = stream.open(contents, vorbis, channels);
                decoder = stream.rate() == rate ? opened : new UpsamplingDecoder(opened, channels, stream.rate(), rate);
            } catch (BadSoundException e) {
                if (!warned) {
                    warned = true;
                    warnings.accept(e.getMessage() + ", so it will be silent");
                }
            }
        }
    }
}
