package trece.vm.devices.sound.mix;

import java.util.Arrays;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * Sums the voices into 16-bit stereo, one block at a time, and applies the master volume and a limiter. In this package
 * a frame is a left and a right sample, not a frame of the console.
 */
public final class Mixer {
    public static final int RATE = 44_100;

    /** A quarter of a second: one frame of the console at its lowest rate. */
    public static final int MAX_FRAMES = RATE / 4;

    /** From this version of the sound section on, it holds the ramps, the tails and the limiter. */
    public static final int EXACT_STATE_VERSION = 2;

    /** Far above any sum of voices. It bounds the levels of a damaged state. */
    static final float MAX_LEVEL = 1e12f;

    /** The click-removal tail of a voice that was cut off decays to a third in 1.5 ms. */
    private static final float TAIL_DECAY = 1 - 1f / 64;

    /** The volume follows {@code set_volume} within about 10 ms. */
    private static final float VOLUME_SMOOTHING = 1f / 128;

    /** The limiter's release time is about 0.1 s. */
    private static final float LIMITER_RELEASE = 1f / 4096;

    private static final float INAUDIBLE = 0.01f;

    private float[] sum = new float[0];
    private short[] output = new short[0];
    private boolean audible;

    /** The last values of the sources that stop at each frame of the block. */
    private float[] cuts = new float[0];

    private boolean hasCuts;
    private float tailLeft;
    private float tailRight;
    private float volume = 1;
    private float limiterGain = 1;

    /** Starts a block. If it is not audible, voices only advance, and nothing is added. */
    public void begin(boolean audible) {
        this.audible = audible;
        if (audible && output.length == 0) {
            sum = new float[2 * MAX_FRAMES];
            output = new short[2 * MAX_FRAMES];
        }
    }

    public boolean isAudible() {
        return audible;
    }

    public void add(int frame, float left, float right) {
        sum[2 * frame] += left;
        sum[2 * frame + 1] += right;
    }

    /** Removes the click of a source that stops at {@code frame}, by adding a tail that decays from its last values. */
    public void fadeFrom(int frame, float left, float right) {
        if (cuts.length == 0) {
            cuts = new float[2 * (MAX_FRAMES + 1)];
        }
        cuts[2 * frame] += left;
        cuts[2 * frame + 1] += right;
        hasCuts = true;
    }

    /**
     * Ends a block, and returns its samples if it is audible. The tails and the volume advance either way, so that a
     * state holds the same ones. Only the limiter, which attenuates a sum beyond 16 bits, needs the mix itself.
     */
    public short[] finish(int frames, float masterVolume) {
        boolean changing = hasCuts || tailLeft != 0 || tailRight != 0 || volume != masterVolume;
        for (int i = 0; i < 2 * frames && (audible || changing); i += 2) {
            tailLeft = decay(hasCuts ? tailLeft + cuts[i] : tailLeft);
            tailRight = decay(hasCuts ? tailRight + cuts[i + 1] : tailRight);
            volume += (masterVolume - volume) * VOLUME_SMOOTHING;
            if (audible) {
                emit(i, (sum[i] + tailLeft) * volume, (sum[i + 1] + tailRight) * volume);
            }
        }
        if (Math.abs(masterVolume - volume) < INAUDIBLE / 10) {
            volume = masterVolume;
        }
        if (hasCuts) {
            tailLeft += cuts[2 * frames];
            tailRight += cuts[2 * frames + 1];
            Arrays.fill(cuts, 0, 2 * (frames + 1), 0);
            hasCuts = false;
        }
        if (audible) {
            Arrays.fill(sum, 0, 2 * frames, 0);
        } else {
            limiterGain = 1;
        }
        return output;
    }

    public void save(StateWriter out) {
        out.putFloat(tailLeft);
        out.putFloat(tailRight);
        out.putFloat(volume);
        out.putFloat(limiterGain);
    }

    /** An older state starts at {@code masterVolume}, with no tail and the limiter released. */
    public void load(StateReader in, float masterVolume) {
        boolean exact = in.version() >= EXACT_STATE_VERSION;
        Arrays.fill(cuts, 0);
        hasCuts = false;
        tailLeft = exact ? in.getFloat(-MAX_LEVEL, MAX_LEVEL) : 0;
        tailRight = exact ? in.getFloat(-MAX_LEVEL, MAX_LEVEL) : 0;
        volume = exact ? in.getFloat(0, 1) : masterVolume;
        limiterGain = exact ? in.getFloat(0, 1) : 1;
    }

    private void emit(int index, float left, float right) {
        float peak = Math.max(Math.abs(left), Math.abs(right));
        limiterGain += (1 - limiterGain) * LIMITER_RELEASE;
        if (peak * limiterGain > Short.MAX_VALUE) {
            limiterGain = Short.MAX_VALUE / peak;
        }
        output[index] = (short) Math.round(left * limiterGain);
        output[index + 1] = (short) Math.round(right * limiterGain);
    }

    /** Decays to exactly 0, because denormal floats are slow to multiply. */
    private static float decay(float tail) {
        return Math.abs(tail) < INAUDIBLE ? 0 : tail * TAIL_DECAY;
    }
}
