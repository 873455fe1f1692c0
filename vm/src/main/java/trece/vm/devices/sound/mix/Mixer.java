package trece.vm.devices.sound.mix;

import java.util.Arrays;

/**
 * Sums the voices into 16-bit stereo, one block at a time, and applies the master volume and a limiter. In this package
 * a frame is a left and a right sample, not a frame of the console.
 */
public final class Mixer {
    public static final int RATE = 44_100;

    /** A quarter of a second: one frame of the console at its lowest rate. */
    public static final int MAX_FRAMES = RATE / 4;

    /** The click-removal tail of a voice that was cut off decays to a third in 1.5 ms. */
    private static final float TAIL_DECAY = 1 - 1f / 64;

    /** The volume follows {@code set_volume} within about 10 ms. */
    private static final float VOLUME_SMOOTHING = 1f / 128;

    /** The limiter's release time is about 0.1 s. */
    private static final float LIMITER_RELEASE = 1f / 4096;

    private static final float INAUDIBLE = 0.01f;

    private float[] sum = new float[0];
    private float[] cuts = new float[0];
    private short[] output = new short[0];
    private boolean audible;
    private float tailLeft;
    private float tailRight;
    private float volume = 1;
    private float limiterGain = 1;

    /** Starts a block. If it is not audible, voices only advance their positions, and {@link #finish} is not called. */
    public void begin(boolean audible) {
        this.audible = audible;
        if (audible && output.length == 0) {
            sum = new float[2 * MAX_FRAMES];
            cuts = new float[2 * (MAX_FRAMES + 1)];
            output = new short[2 * MAX_FRAMES];
        }
    }

    /** Clears the click-removal tails and the limiter. */
    public void reset(float masterVolume) {
        Arrays.fill(cuts, 0);
        tailLeft = 0;
        tailRight = 0;
        volume = masterVolume;
        limiterGain = 1;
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
        if (audible) {
            cuts[2 * frame] += left;
            cuts[2 * frame + 1] += right;
        }
    }

    /**
     * Ends an audible block and returns its samples. The limiter attenuates a sum beyond 16 bits instead of clipping
     * it.
     */
    public short[] finish(int frames, float masterVolume) {
        for (int i = 0; i < 2 * frames; i += 2) {
            tailLeft = decay(tailLeft + cuts[i]);
            tailRight = decay(tailRight + cuts[i + 1]);
            volume += (masterVolume - volume) * VOLUME_SMOOTHING;
            emit(i, (sum[i] + tailLeft) * volume, (sum[i + 1] + tailRight) * volume);
        }
        tailLeft += cuts[2 * frames];
        tailRight += cuts[2 * frames + 1];
        if (Math.abs(masterVolume - volume) < INAUDIBLE / 10) {
            volume = masterVolume;
        }
        Arrays.fill(sum, 0, 2 * frames, 0);
        Arrays.fill(cuts, 0, 2 * (frames + 1), 0);
        return output;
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
