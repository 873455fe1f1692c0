package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.mix.CubicInterpolation;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.MusicPlayback;

/** An Ogg Vorbis song. It is decoded in stereo, one window at a time, as it is mixed. */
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
    public MusicPlayback start(boolean loops) {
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

    private final class OggPlayback implements MusicPlayback {
        private final boolean loops;
        private final short[] left = new short[WINDOW_FRAMES];
        private final short[] right = new short[WINDOW_FRAMES];

        /** The sample frame, counted across loops, at index 0 of those arrays. */
        private long windowStart = -2 * WINDOW_FRAMES;

        /** In sample frames times the mixer's rate, so that every step is an integer. */
        private long position;

        OggPlayback(boolean loops) {
            this.loops = loops;
        }

        @Override
        public boolean play(Mixer mixer, int frames) {
            long untilEnd = (end() - position + file.rate() - 1) / file.rate();
            int count = (int) Math.max(0, Math.min(frames, untilEnd));
            for (int frame = 0; mixer.isAudible() && frame < count; frame++) {
                long at = position + (long) frame * file.rate();
                mixer.add(frame, valueAt(left, at), valueAt(right, at));
            }
            position += (long) count * file.rate();
            if (position >= end()) {
                fadeFrom(mixer, count);
            }
            return position < end();
        }

        private long end() {
            return loops ? Long.MAX_VALUE / 2 : file.length() * Mixer.RATE;
        }

        private float valueAt(short[] side, long at) {
            long before = at / Mixer.RATE - 1;
            if (before < windowStart || before + OVERLAP > windowStart + WINDOW_FRAMES) {
                moveWindow(before);
            }
            float fraction = (float) (at % Mixer.RATE) / Mixer.RATE;
            return CubicInterpolation.between(side, (int) (before - windowStart), fraction);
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
            if (position < end()) {
                fadeFrom(mixer, 0);
            }
        }

        /** Decodes the last frame even if it was not mixed, because the tail is part of a save state. */
        private void fadeFrom(Mixer mixer, int frame) {
            long last = position - file.rate();
            if (last >= 0) {
                mixer.fadeFrom(frame, valueAt(left, last), valueAt(right, last));
            }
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
