package trece.vm.devices.sound.mix;

import java.util.function.IntUnaryOperator;

/** A mono 16-bit waveform, padded at both ends for interpolation. */
public final class Sample {
    /** The greatest length: six minutes at 44,100 Hz, in 32 MB. */
    public static final int MAX_LENGTH = 1 << 24;

    public static final Sample EMPTY = once(0, index -> 0);

    /** Interpolating between two samples reads one more on each side. */
    static final int LEAD_IN = 1;

    private static final int LEAD_OUT = 3;

    private final short[] data;
    private final int length;
    private final int loopLength;

    private Sample(int length, int loopLength, IntUnaryOperator valueAt) {
        this.length = length;
        this.loopLength = loopLength;
        data = new short[LEAD_IN + length + LEAD_OUT];
        for (int i = 0; i < length; i++) {
            data[LEAD_IN + i] = (short) valueAt.applyAsInt(i);
        }
        for (int i = LEAD_IN + length; i < data.length; i++) {
            data[i] = data[i - Math.max(1, loopLength)];
        }
    }

    /** A sample that plays to its end. */
    public static Sample once(int length, IntUnaryOperator valueAt) {
        return new Sample(length, 0, valueAt);
    }

    /** A sample that goes back to {@code loopStart} whenever it reaches {@code loopEnd}. */
    public static Sample looping(int loopStart, int loopEnd, IntUnaryOperator valueAt) {
        return new Sample(loopEnd, loopEnd - loopStart, valueAt);
    }

    /** A sample that plays its loop forwards and backwards in turn, which is a plain loop of twice the length. */
    public static Sample pingPong(int loopStart, int loopEnd, IntUnaryOperator valueAt) {
        int mirrorEnd = 2 * loopEnd - loopStart;
        return looping(loopStart, mirrorEnd, i -> valueAt.applyAsInt(i < loopEnd ? i : 2 * loopEnd - 1 - i));
    }

    public int length() {
        return length;
    }

    public boolean loops() {
        return loopLength > 0;
    }

    /** The start of the loop, or the length if there is no loop. */
    public int loopStart() {
        return length - loopLength;
    }

    /** Its size in memory. */
    public int bytes() {
        return data.length * Short.BYTES;
    }

    short[] data() {
        return data;
    }

    int loopLength() {
        return loopLength;
    }

    /**
     * Where playing stops or wraps. A loop wraps one sample late, so that interpolation reads only samples of the loop.
     */
    int end() {
        return loops() ? length + 1 : length;
    }
}
