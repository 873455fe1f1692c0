package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateExchange;

/**
 * Plays one sample at a time, at any pitch. Its place in the sample is the same whether or not it is heard. Its gains
 * glide to each new setting, and the mixer fades out whatever is cut off, so that nothing clicks.
 */
public final class Voice {
    /** Positions and steps are fixed-point numbers of points. */
    private static final int FRACTION_BITS = 32;

    private static final float FRACTION_UNIT = 0x1p-32f;

    /** Far above any pitch that can be heard, and low enough that a block's steps fit a long. */
    private static final double MAX_POINTS_PER_FRAME = 4096;

    /** Under a millisecond, which keeps a drum's attack. */
    private static final int ATTACK_FRAMES = 32;

    private static final int GLIDE_FRAMES = 192;

    private Sample sample = Sample.EMPTY;
    private boolean playing;
    private boolean wrapped;
    private long position;
    private long step;

    private float targetLeft;
    private float targetRight;
    private float left;
    private float right;
    private int rampFrames;

    private float lastValue;
    private float cutLeft;
    private float cutRight;

    /** Plays a sample from the point at {@code offset}, in place of what was playing. */
    public void start(Sample sample, int offset) {
        stop();
        this.sample = sample;
        position = (long) offset << FRACTION_BITS;
        playing = true;
        left = 0;
        right = 0;
        rampFrames = ATTACK_FRAMES;
        wrap();
    }

    public void stop() {
        cutLeft += lastValue * left;
        cutRight += lastValue * right;
        lastValue = 0;
        playing = false;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether it has been round its loop since this was last asked. */
    public boolean hasWrapped() {
        boolean answer = wrapped;
        wrapped = false;
        return answer;
    }

    public void setRate(double pointsPerSecond) {
        step = (long) Math.scalb(Math.min(pointsPerSecond / Mixer.RATE, MAX_POINTS_PER_FRAME), FRACTION_BITS);
    }

    /** Sets the gain on each side, where 1 is the recorded level. */
    public void setGains(float left, float right) {
        if (left != targetLeft || right != targetRight) {
            targetLeft = left;
            targetRight = right;
            boolean attacking = rampFrames > 0 && lastValue == 0;
            rampFrames = attacking ? rampFrames : GLIDE_FRAMES;
        }
    }

    /** Plays frames {@code from..to - 1} of the mixer's block. */
    public void play(Mixer mixer, int from, int to) {
        fadeWhatWasCut(mixer, from);
        if (!playing) {
            return;
        }
        boolean muted = rampFrames == 0 && left == 0 && right == 0;
        if (!mixer.isHeard() || muted || step == 0) {
            skip(to - from);
            return;
        }
        int frame = from;
        while (playing && frame < to) {
            frame = mixRun(mixer, frame, to);
            wrap();
        }
        fadeWhatWasCut(mixer, frame);
    }

    /** Mixes until the end of the block, the sample or the ramp, and returns the frame reached. */
    private int mixRun(Mixer mixer, int from, int to) {
        long framesToEnd = (end() - position + step - 1) / step;
        int frames = (int) Math.min(rampFrames > 0 ? Math.min(rampFrames, to - from) : to - from, framesToEnd);
        float leftSlope = rampFrames > 0 ? (targetLeft - left) / rampFrames : 0;
        float rightSlope = rampFrames > 0 ? (targetRight - right) / rampFrames : 0;
        short[] points = sample.points();
        for (int frame = from; frame < from + frames; frame++) {
            float fraction = (position & 0xFFFF_FFFFL) * FRACTION_UNIT;
            lastValue = CubicInterpolation.between(points, (int) (position >> FRACTION_BITS), fraction);
            left += leftSlope;
            right += rightSlope;
            mixer.add(frame, lastValue * left, lastValue * right);
            position += step;
        }
        rampFrames -= frames;
        if (rampFrames <= 0) {
            endRamp();
        }
        return from + frames;
    }

    private void skip(int frames) {
        position += step * frames;
        lastValue = 0;
        endRamp();
        wrap();
    }

    private void wrap() {
        if (position < end()) {
            return;
        }
        if (sample.loops()) {
            wrapped = true;
            long loop = (long) sample.loopLength() << FRACTION_BITS;
            position = end() - loop + (position - end()) % loop;
        } else {
            position = end();
            stop();
        }
    }

    private long end() {
        return (long) sample.end() << FRACTION_BITS;
    }

    private void endRamp() {
        left = targetLeft;
        right = targetRight;
        rampFrames = 0;
    }

    private void fadeWhatWasCut(Mixer mixer, int frame) {
        if (cutLeft != 0 || cutRight != 0) {
            mixer.fadeFrom(frame, cutLeft, cutRight);
            cutLeft = 0;
            cutRight = 0;
        }
    }

    /** Saves or loads its place in a sample. The owner knows which sample that is, and sets rate and gains again. */
    public void exchange(StateExchange state, Sample sample) {
        this.sample = sample;
        playing = state.of(playing);
        wrapped = state.of(wrapped);
        position = state.of(playing ? position : 0);
        wrap();
    }

    /** Takes up its gains at once and forgets what it played before, for a voice that has just been loaded. */
    public void settle() {
        lastValue = 0;
        cutLeft = 0;
        cutRight = 0;
        endRamp();
    }
}
