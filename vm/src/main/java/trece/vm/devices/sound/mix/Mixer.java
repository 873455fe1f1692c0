package trece.vm.devices.sound.mix;

import java.util.Arrays;

/** Sums one block of sound at a time. A frame here is a left and a right value, not a frame of the console. */
public final class Mixer {
    public static final int RATE = 44_100;

    /** A quarter of a second: one frame of the console at its lowest rate. */
    public static final int MAX_FRAMES = RATE / 4;

    /** What a voice leaves behind when it is cut falls to a third in 1.5 ms. */
    private static final float RESIDUE_DECAY = 1 - 1f / 64;

    /** The volume follows {@code set_volume} within about 10 ms. */
    private static final float VOLUME_GLIDE = 1f / 128;

    /** The limiter lets go in about 0.1 s. */
    private static final float LIMITER_RELEASE = 1f / 4096;

    private static final float INAUDIBLE = 0.01f;

    private float[] sum = new float[0];
    private float[] cuts = new float[0];
    private short[] output = new short[0];
    private boolean heard;
    private float residueLeft;
    private float residueRight;
    private float volume = 1;
    private float limit = 1;

    /** Starts a block. If it is not heard, voices only move on, and there is nothing to {@link #finish}. */
    public void begin(boolean heard) {
        this.heard = heard;
        if (heard && output.length == 0) {
            sum = new float[2 * MAX_FRAMES];
            cuts = new float[2 * (MAX_FRAMES + 1)];
            output = new short[2 * MAX_FRAMES];
        }
    }

    /** Forgets all that was heard before. */
    public void reset(float masterVolume) {
        Arrays.fill(cuts, 0);
        residueLeft = 0;
        residueRight = 0;
        volume = masterVolume;
        limit = 1;
    }

    public boolean isHeard() {
        return heard;
    }

    public void add(int frame, float left, float right) {
        sum[2 * frame] += left;
        sum[2 * frame + 1] += right;
    }

    /** A source whose last values were these is silent from this frame on. They fade out, since a step would click. */
    public void fadeFrom(int frame, float left, float right) {
        if (heard) {
            cuts[2 * frame] += left;
            cuts[2 * frame + 1] += right;
        }
    }

    /** Ends a block that is heard. A sum beyond 16 bits is turned down for a moment rather than clipped. */
    public short[] finish(int frames, float masterVolume) {
        for (int i = 0; i < 2 * frames; i += 2) {
            residueLeft = decay(residueLeft + cuts[i]);
            residueRight = decay(residueRight + cuts[i + 1]);
            volume += (masterVolume - volume) * VOLUME_GLIDE;
            emit(i, (sum[i] + residueLeft) * volume, (sum[i + 1] + residueRight) * volume);
        }
        residueLeft += cuts[2 * frames];
        residueRight += cuts[2 * frames + 1];
        if (Math.abs(masterVolume - volume) < INAUDIBLE / 10) {
            volume = masterVolume;
        }
        Arrays.fill(sum, 0, 2 * frames, 0);
        Arrays.fill(cuts, 0, 2 * (frames + 1), 0);
        return output;
    }

    private void emit(int index, float left, float right) {
        float peak = Math.max(Math.abs(left), Math.abs(right));
        limit += (1 - limit) * LIMITER_RELEASE;
        if (peak * limit > Short.MAX_VALUE) {
            limit = Short.MAX_VALUE / peak;
        }
        output[index] = (short) Math.round(left * limit);
        output[index + 1] = (short) Math.round(right * limit);
    }

    /** Ends at exactly 0: ever smaller floats would be slow to multiply. */
    private static float decay(float residue) {
        return Math.abs(residue) < INAUDIBLE ? 0 : residue * RESIDUE_DECAY;
    }
}
