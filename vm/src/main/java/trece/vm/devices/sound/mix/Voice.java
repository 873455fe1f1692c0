package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * Resamples one {@link Sample} at a time into the mixer. Its position is the same whether or not the mixer is audible.
 * To avoid clicks, its gains ramp to each new setting, and the mixer fades out a voice that is cut off.
 */
public final class Voice {
    /** Positions and steps are in samples, in 32.32 fixed point. */
    private static final int FRACTION_BITS = 32;

    private static final float FRACTION_UNIT = 0x1p-32f;

    /** Far above any audible pitch, and low enough that a block's steps fit a long. */
    private static final double MAX_STEP = 4096;

    /** Under a millisecond, which preserves a drum's attack. */
    private static final int ATTACK_FRAMES = 32;

    private static final int RAMP_FRAMES = 192;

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
    private float tailLeft;
    private float tailRight;

    /** Starts a sample at {@code offset}, replacing the one that was playing. */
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
        tailLeft += lastValue * left;
        tailRight += lastValue * right;
        lastValue = 0;
        playing = false;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether it has looped since the last call. */
    public boolean hasWrapped() {
        boolean answer = wrapped;
        wrapped = false;
        return answer;
    }

    public void setRate(double sampleRate) {
        step = (long) Math.scalb(Math.min(sampleRate / Mixer.RATE, MAX_STEP), FRACTION_BITS);
    }

    /** Sets the gain on each side, where 1 is the recorded level. */
    public void setGains(float left, float right) {
        if (left != targetLeft || right != targetRight) {
            targetLeft = left;
            targetRight = right;
            boolean attacking = rampFrames > 0 && lastValue == 0;
            rampFrames = attacking ? rampFrames : RAMP_FRAMES;
        }
    }

    /** Plays frames {@code from..to - 1} of the mixer's block. */
    public void play(Mixer mixer, int from, int to) {
        flushTail(mixer, from);
        if (!playing) {
            return;
        }
        boolean muted = rampFrames == 0 && left == 0 && right == 0;
        if (!mixer.isAudible() || muted || step == 0) {
            skip(to - from);
            return;
        }
        int frame = from;
        while (playing && frame < to) {
            frame = mixRun(mixer, frame, to);
            wrap();
        }
        flushTail(mixer, frame);
    }

    /** Mixes until the end of the block, the sample or the ramp, and returns the frame reached. */
    private int mixRun(Mixer mixer, int from, int to) {
        long framesToEnd = (end() - position + step - 1) / step;
        int frames = (int) Math.min(rampFrames > 0 ? Math.min(rampFrames, to - from) : to - from, framesToEnd);
        float leftSlope = rampFrames > 0 ? (targetLeft - left) / rampFrames : 0;
        float rightSlope = rampFrames > 0 ? (targetRight - right) / rampFrames : 0;
        short[] data = sample.data();
        for (int frame = from; frame < from + frames; frame++) {
            float fraction = (position & 0xFFFF_FFFFL) * FRACTION_UNIT;
            lastValue = CubicInterpolation.between(data, (int) (position >> FRACTION_BITS), fraction);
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

    private void flushTail(Mixer mixer, int frame) {
        if (tailLeft != 0 || tailRight != 0) {
            mixer.fadeFrom(frame, tailLeft, tailRight);
            tailLeft = 0;
            tailRight = 0;
        }
    }

    /** Saves its position. The owner saves which sample it plays, and sets the rate and gains again after a load. */
    public void save(StateWriter out) {
        out.putBooleanAsInt(playing);
        out.putBooleanAsInt(wrapped);
        out.putLongAsInts(playing ? position : 0);
    }

    public void load(StateReader in, Sample sample) {
        this.sample = sample;
        playing = in.getBooleanAsInt();
        wrapped = in.getBooleanAsInt();
        position = in.getLongAsInts();
        wrap();
    }

    /** After a state is loaded, applies the gains at once and drops any pending fade-out. */
    public void skipRamp() {
        lastValue = 0;
        tailLeft = 0;
        tailRight = 0;
        endRamp();
    }
}
