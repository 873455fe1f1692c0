package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;

import java.util.stream.IntStream;

/** Mode 8's trigonometry. A turn has 2048 steps, anticlockwise, and the tables use DIV's inexact values of pi. */
public final class StepAngles {
    public static final int TURN = 2048;
    public static final int HALF_TURN = TURN / 2;
    public static final int QUARTER_TURN = TURN / 4;
    public static final int MILLIDEGREES_PER_TURN = 360_000;

    private static final int[] SINES = IntStream.range(0, TURN)
            .map(step -> (int) (FixedPoint.ONE * StrictMath.sin(radians(step))))
            .toArray();
    private static final int[] COSINES = IntStream.range(0, TURN)
            .map(step -> (int) (FixedPoint.ONE * StrictMath.cos(radians(step))))
            .toArray();

    /** Fixed-point steps, for slopes from -1 up to 1. */
    private static final int[] ARCTANGENTS = IntStream.range(0, 1024)
            .map(i -> (int) (StrictMath.atan((i - 512) / 512.0) * HALF_TURN / 3.141592654 * FixedPoint.ONE))
            .toArray();

    private StepAngles() {}

    /** Converts any angle to 0..2047. */
    public static int fromMillidegrees(int angle) {
        return Math.floorMod(angle, MILLIDEGREES_PER_TURN) * TURN / MILLIDEGREES_PER_TURN;
    }

    public static int sin(int steps) {
        return SINES[steps & (TURN - 1)];
    }

    public static int cos(int steps) {
        return COSINES[steps & (TURN - 1)];
    }

    /** The direction of a vector, in fixed-point steps; 0 for (0, 0). */
    public static int bearing(int x, int y) {
        if (x == 0 && y == 0) {
            return 0;
        }
        if (Math.abs(x) >= Math.abs(y)) {
            return x > 0 ? Math.floorMod(arctangent(y, x), fixed(TURN)) : fixed(HALF_TURN) - arctangent(y, x);
        }
        return y > 0 ? fixed(QUARTER_TURN) - arctangent(x, y) : fixed(3 * QUARTER_TURN) + arctangent(x, y);
    }

    private static int arctangent(int rise, int run) {
        int index = (div(rise, Math.abs(run)) + FixedPoint.ONE + 64) >> 7;
        return ARCTANGENTS[Math.max(0, Math.min(index, ARCTANGENTS.length - 1))];
    }

    private static double radians(int steps) {
        return 6.283184 * steps / TURN;
    }
}
