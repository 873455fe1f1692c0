package trece.vm.library.math;

/** Real arithmetic that rounds as DIV's did, on every JVM. Angles are in thousandths of a degree. */
public final class Reals {
    static final int HALF_TURN = 180_000;
    static final int TURN = 2 * HALF_TURN;

    /** DIV's constant is slightly too small, which is why {@code cos(60000)} is 499. */
    private static final double MILLIDEGREES_PER_RADIAN = 57295.77951;

    private static final double RADIANS_PER_MILLIDEGREE = 1.0 / MILLIDEGREES_PER_RADIAN;

    /** Math and StrictMath are each within an ulp of the truth; this is some forty. */
    private static final double DOUBT = 1e-14;

    private Reals() {}

    /** As the x87 converts: toward zero, and {@code min_int} for whatever does not fit. */
    public static int truncate(double value) {
        return value < 0x1p31 ? (int) value : Integer.MIN_VALUE;
    }

    static double radians(int angle) {
        return angle * RADIANS_PER_MILLIDEGREE;
    }

    static int angle(double radians) {
        return (int) (radians * MILLIDEGREES_PER_RADIAN);
    }

    static int direction(int y, int x) {
        return angle(StrictMath.atan2(y, x));
    }

    /** The quick intrinsic serves unless its last bits could change the integer. */
    static int scaledCosine(int angle, int scale) {
        if (angle == 0) {
            return scale;
        }
        double quick = Math.cos(radians(angle)) * scale;
        return truncate(isSafe(quick) ? quick : StrictMath.cos(radians(angle)) * scale);
    }

    static int scaledSine(int angle, int scale) {
        double quick = Math.sin(radians(angle)) * scale;
        return truncate(isSafe(quick) ? quick : StrictMath.sin(radians(angle)) * scale);
    }

    private static boolean isSafe(double value) {
        return (long) (value * (1 - DOUBT)) == (long) (value * (1 + DOUBT));
    }
}
