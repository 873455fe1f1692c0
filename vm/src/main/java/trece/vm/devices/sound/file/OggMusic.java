package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.mix.CubicInterpolation;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.Playback;

/** An Ogg Vorbis song, which is decoded in stereo a stretch at a time, and only while it is heard. */
public final class OggMusic implements Music {
    private static final int WINDOW_POINTS = 2048;

    /** The points that interpolation needs. */
    private static final int OVERLAP = 4;

    private final OggFile file;
    private final Consumer<String> warnings;
    private final short[] pairs = new short[2 * WINDOW_POINTS];
    private OggFile.@Nullable Decoder decoder;

    public OggMusic(OggFile file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    @Override
    public Playback start(boolean loops) {
        return new Stream(loops);
    }

    @Override
    public long bytes() {
        return file.bytes();
    }

    /** Fills {@link #pairs} from this place on. Before the start and after the end there is silence, or the loop. */
    private void decode(long place, int points, boolean loops) {
        if (decoder == null) {
            decoder = file.open(2, warnings);
        }
        int done = 0;
        while (done < points) {
            long from = loops && place + done >= 0 ? (place + done) % file.length() : place + done;
            if (from < 0 || from >= file.length()) {
                pairs[2 * done] = 0;
                pairs[2 * done + 1] = 0;
                done++;
            } else {
                int count = (int) Math.min(points - done, file.length() - from);
                decoder.decode(from, pairs, 2 * done, count);
                done += count;
            }
        }
    }

    private final class Stream implements Playback {
        private final boolean loops;
        private final short[] left = new short[WINDOW_POINTS];
        private final short[] right = new short[WINDOW_POINTS];

        /** The place in the song, counted on through its loops, of the first point in those arrays. */
        private long windowStart = -2 * WINDOW_POINTS;

        /** In points times the mixer's rate, which makes every step a whole number. */
        private long position;

        private float lastLeft;
        private float lastRight;

        Stream(boolean loops) {
            this.loops = loops;
        }

        @Override
        public boolean play(Mixer mixer, int frames) {
            long end = loops ? Long.MAX_VALUE : file.length() * Mixer.RATE;
            long after = position + (long) frames * file.rate();
            int frame = 0;
            lastLeft = 0;
            lastRight = 0;
            for (; mixer.isHeard() && frame < frames && position < end; frame++) {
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
            if (before < windowStart || before + OVERLAP > windowStart + WINDOW_POINTS) {
                moveWindow(before);
            }
            float fraction = (float) (position % Mixer.RATE) / Mixer.RATE;
            lastLeft = CubicInterpolation.between(left, (int) (before - windowStart), fraction);
            lastRight = CubicInterpolation.between(right, (int) (before - windowStart), fraction);
            mixer.add(frame, lastLeft, lastRight);
        }

        /** Keeps the points that the old window shares with the new one, so that the decoder need not go back. */
        private void moveWindow(long start) {
            long shift = start - windowStart;
            int kept = shift > 0 && shift <= WINDOW_POINTS ? WINDOW_POINTS - (int) shift : 0;
            System.arraycopy(left, WINDOW_POINTS - kept, left, 0, kept);
            System.arraycopy(right, WINDOW_POINTS - kept, right, 0, kept);
            decode(start + kept, WINDOW_POINTS - kept, loops);
            for (int i = kept; i < WINDOW_POINTS; i++) {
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

        /** The whole song is place 0 of its order list. */
        @Override
        public void jumpTo(int order) {
            position = order == 0 ? 0 : position;
        }

        @Override
        public void exchange(StateExchange state) {
            position = state.of(position) % (Long.MAX_VALUE / 2);
        }
    }
}
