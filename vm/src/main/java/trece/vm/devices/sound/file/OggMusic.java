package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.mix.CubicInterpolation;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.Playback;

/** An Ogg Vorbis song. It is decoded in stereo, one window at a time, and only while the host wants audio. */
public final class OggMusic implements Music {
    private static final int WINDOW_FRAMES = 2048;

    /** The number of consecutive samples that cubic interpolation reads. */
    private static final int OVERLAP = 4;

    private final OggFile file;
    private final Consumer<String> warnings;
    private final short[] pairs = new short[2 * WINDOW_FRAMES];
    private @Nullable VorbisDecoder decoder;

    public OggMusic(OggFile file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    @Override
    public Playback start(boolean loops) {
        return new OggPlayback(loops);
    }

    @Override
    public long bytes() {
        return file.bytes();
    }

    /**
     * Fills {@link #pairs} from a sample frame on. Frames before the start, or after the end if it does not loop, are
     * silent.
     */
    private void decode(long start, int length, boolean loops) {
        if (decoder == null) {
            decoder = file.open(2, warnings);
        }
        int done = 0;
        while (done < length) {
            long from = loops && start + done >= 0 ? (start + done) % file.length() : start + done;
            if (from < 0 || from >= file.length()) {
                pairs[2 * done] = 0;
                pairs[2 * done + 1] = 0;
                done++;
            } else {
                int count = (int) Math.min(length - done, file.length() - from);
                decoder.decode(from, pairs, 2 * done, count);
                done += count;
            }
        }
    }

    private final class OggPlayback implements Playback {
        private final boolean loops;
        private final short[] left = new short[WINDOW_FRAMES];
        private final short[] right = new short[WINDOW_FRAMES];

        /** The sample frame, counted across loops, at index 0 of those arrays. */
        private long windowStart = -2 * WINDOW_FRAMES;

        /** In sample frames times the mixer's rate, so that every step is an integer. */
        private long position;

        private float lastLeft;
        private float lastRight;

        OggPlayback(boolean loops) {
            this.loops = loops;
        }

        @Override
        public boolean play(Mixer mixer, int frames) {
            long end = loops ? Long.MAX_VALUE : file.length() * Mixer.RATE;
            long after = position + (long) frames * file.rate();
            int frame = 0;
            lastLeft = 0;
            lastRight = 0;
            for (; mixer.isAudible() && frame < frames && position < end; frame++) {
                mixFrame(mixer, frame);
                position += file.rate();
            }
            position = after;
            if (position >= end) {
                fadeFrom(mixer, frame);
            }
            return position < end;
        }

        private void mixFrame(Mixer mixer, int frame) {
            long before = position / Mixer.RATE - 1;
            if (before < windowStart || before + OVERLAP > windowStart + WINDOW_FRAMES) {
                moveWindow(before);
            }
            float fraction = (float) (position % Mixer.RATE) / Mixer.RATE;
            lastLeft = CubicInterpolation.between(left, (int) (before - windowStart), fraction);
            lastRight = CubicInterpolation.between(right, (int) (before - windowStart), fraction);
            mixer.add(frame, lastLeft, lastRight);
        }

        /** Moves the window. Samples that it already has are kept, so that the decoder need not seek backwards. */
        private void moveWindow(long start) {
            long shift = start - windowStart;
            int kept = shift > 0 && shift <= WINDOW_FRAMES ? WINDOW_FRAMES - (int) shift : 0;
            System.arraycopy(left, WINDOW_FRAMES - kept, left, 0, kept);
            System.arraycopy(right, WINDOW_FRAMES - kept, right, 0, kept);
            decode(start + kept, WINDOW_FRAMES - kept, loops);
            for (int i = kept; i < WINDOW_FRAMES; i++) {
                left[i] = pairs[2 * (i - kept)];
                right[i] = pairs[2 * (i - kept) + 1];
            }
            windowStart = start;
        }

        @Override
        public void stop(Mixer mixer) {
            fadeFrom(mixer, 0);
        }

        private void fadeFrom(Mixer mixer, int frame) {
            mixer.fadeFrom(frame, lastLeft, lastRight);
            lastLeft = 0;
            lastRight = 0;
        }

        /** An Ogg song has one position, 0. */
        @Override
        public void jumpTo(int order) {
            position = order == 0 ? 0 : position;
        }

        @Override
        public void save(StateWriter out) {
            out.putLongAsInts(position);
        }

        @Override
        public void load(StateReader in) {
            position = in.getLongAsInts() % (Long.MAX_VALUE / 2);
        }
    }
}
