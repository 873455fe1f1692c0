package trece.vm.devices.sound.mix;

import java.util.function.IntUnaryOperator;

/** A mono waveform of 16-bit points, with room around it for interpolation. */
public final class Sample {
    /** The most points in a sample: six minutes at 44,100 Hz, in 32 MB. */
    public static final int MAX_LENGTH = 1 << 24;

    public static final Sample EMPTY = once(0, index -> 0);

    /** The curve between two points is shaped by one more on either side. */
    static final int LEAD_IN = 1;

    private static final int LEAD_OUT = 3;

    private final short[] points;
    private final int length;
    private final int loopLength;

    private Sample(int length, int loopLength, IntUnaryOperator point) {
        this.length = length;
        this.loopLength = loopLength;
        points = new short[LEAD_IN + length + LEAD_OUT];
        for (int i = 0; i < length; i++) {
            points[LEAD_IN + i] = (short) point.applyAsInt(i);
        }
        for (int i = LEAD_IN + length; i < points.length; i++) {
            points[i] = points[i - Math.max(1, loopLength)];
        }
    }

    /** A sample that plays to its end. */
    public static Sample once(int length, IntUnaryOperator point) {
        return new Sample(length, 0, point);
    }

    /** A sample that goes back to {@code loopStart} whenever it reaches {@code loopEnd}. */
    public static Sample looping(int loopStart, int loopEnd, IntUnaryOperator point) {
        return new Sample(loopEnd, loopEnd - loopStart, point);
    }

    /** A sample that plays its loop forwards and backwards in turn, which is a plain loop of twice the length. */
    public static Sample pingPong(int loopStart, int loopEnd, IntUnaryOperator point) {
        int mirrorEnd = 2 * loopEnd - loopStart;
        return looping(loopStart, mirrorEnd, i -> point.applyAsInt(i < loopEnd ? i : 2 * loopEnd - 1 - i));
    }

    public int length() {
        return length;
    }

    public boolean loops() {
        return loopLength > 0;
    }

    /** Its length, if it has no loop. */
    public int loopStart() {
        return length - loopLength;
    }

    /** The memory that it takes. */
    public int bytes() {
        return points.length * Short.BYTES;
    }

    short[] points() {
        return points;
    }

    int loopLength() {
        return loopLength;
    }

    /** Where playing stops or wraps. A loop wraps one point late, so that the point behind it is always the loop's. */
    int end() {
        return loops() ? length + 1 : length;
    }
}
