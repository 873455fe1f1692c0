package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * Resamples one {@link Sample} at a time into the mixer. To avoid clicks, its gains ramp to each new setting, and the
 * mixer fades out a voice that is cut off. Mixing changes none of its fields, so its state is the same whether or not the
 * mixer is audible.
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

    private final GainRamp gains = new GainRamp();
    private Sample sample = Sample.EMPTY;
    private boolean playing;
    private boolean wrapped;
    private long position;
    private long step;

    private float lastValue;
    private float tailLeft;
    private float tailRight;

    /** Starts a sample at {@code offset}, replacing the one that was playing. */
    public void start(Sample sample, int offset) {
        stop();
        this.sample = sample;
        position = (long) offset << FRACTION_BITS;
        playing = true;
        gains.restart(ATTACK_FRAMES);
        wrap();
    }

    public void stop() {
        tailLeft += lastValue * gains.leftAfter(0);
        tailRight += lastValue * gains.rightAfter(0);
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
        if (!gains.hasTarget(left, right)) {
            boolean attacking = gains.framesLeft() > 0 && lastValue == 0;
            gains.moveTo(left, right, attacking ? gains.framesLeft() : RAMP_FRAMES);
        }
    }

    /** Plays frames {@code from..to - 1} of the mixer's block. */
    public void play(Mixer mixer, int from, int to) {
        flushTail(mixer, from);
        if (!playing || from == to || step == 0) {
            return;
        }
        int frames = sample.loops() ? to - from : (int) Math.min(to - from, framesUntilEnd(position));
        if (mixer.isAudible() && !gains.isSilent()) {
            mix(mixer, from, frames);
        }
        position += step * (frames - 1);
        wrap();
        lastValue = valueAt(sample.data(), position);
        gains.advance(frames);
        position += step;
        wrap();
        flushTail(mixer, from + frames);
    }

    /** Mixes in runs that end where the sample wraps, so that the inner loop needs no test for that. */
    private void mix(Mixer mixer, int from, int frames) {
        short[] data = sample.data();
        long at = position;
        for (int done = 0; done < frames; ) {
            int runEnd = done + (int) Math.min(frames - done, framesUntilEnd(at));
            for (; done < runEnd; done++, at += step) {
                float value = valueAt(data, at);
                mixer.add(from + done, value * gains.leftAfter(done + 1), value * gains.rightAfter(done + 1));
            }
            at = sample.loops() && at >= end() ? wrapped(at) : at;
        }
    }

    private static float valueAt(short[] data, long at) {
        return CubicInterpolation.between(data, (int) (at >> FRACTION_BITS), (at & 0xFFFF_FFFFL) * FRACTION_UNIT);
    }

    private long framesUntilEnd(long at) {
        return (end() - at + step - 1) / step;
    }

    /** The position in the loop that corresponds to one past its end. */
    private long wrapped(long at) {
        long loop = (long) sample.loopLength() << FRACTION_BITS;
        return end() - loop + (at - end()) % loop;
    }

    private void wrap() {
        if (position < end()) {
            return;
        }
        if (sample.loops()) {
            wrapped = true;
            position = wrapped(position);
        } else {
            position = end();
            stop();
        }
    }

    private long end() {
        return (long) sample.end() << FRACTION_BITS;
    }

    private void flushTail(Mixer mixer, int frame) {
        if (tailLeft != 0 || tailRight != 0) {
            mixer.fadeFrom(frame, tailLeft, tailRight);
            tailLeft = 0;
            tailRight = 0;
        }
    }

    /** The owner saves which sample it plays, and sets the rate before each block. */
    public void save(StateWriter out) {
        out.putBooleanAsInt(playing);
        out.putBooleanAsInt(wrapped);
        out.putLongAsInts(playing ? position : 0);
        gains.save(out);
        out.putFloat(lastValue);
        out.putFloat(tailLeft);
        out.putFloat(tailRight);
    }

    public void load(StateReader in, Sample sample) {
        this.sample = sample;
        playing = in.getBooleanAsInt();
        wrapped = in.getBooleanAsInt();
        position = in.getLongAsInts();
        if (in.version() >= Mixer.EXACT_STATE_VERSION) {
            gains.load(in);
            lastValue = in.getFloat(-Mixer.MAX_LEVEL, Mixer.MAX_LEVEL);
            tailLeft = in.getFloat(-Mixer.MAX_LEVEL, Mixer.MAX_LEVEL);
            tailRight = in.getFloat(-Mixer.MAX_LEVEL, Mixer.MAX_LEVEL);
        }
        wrap();
    }

    /** After a state without ramps is loaded, applies the gains at once and drops any pending fade-out. */
    public void skipRamp() {
        lastValue = 0;
        tailLeft = 0;
        tailRight = 0;
        gains.advance(gains.framesLeft());
    }
}
