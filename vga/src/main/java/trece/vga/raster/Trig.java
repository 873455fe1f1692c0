package trece.vga.raster;

/**
 * Truncated products of a sine or cosine, exactly as {@link StrictMath} gives them on every machine. {@link Math} is
 * several times faster and differs by an ulp or two, which can only matter next to a whole number.
 */
public final class Trig {
    /** Radians in a thousandth of a degree, by DIV's slightly short radian. */
    public static final double UNIT = 1.0 / 57295.77951;

    /** Thousands of ulps. */
    private static final double MARGIN = 1e-12;

    private Trig() {}

    /** {@code (int) (StrictMath.cos(radians) * length)}. */
    public static int cosTimes(double radians, double length) {
        double product = Math.cos(radians) * length;
        return (int) (isDecided(product) ? product : StrictMath.cos(radians) * length);
    }

    /** {@code (int) (StrictMath.sin(radians) * length)}. */
    public static int sinTimes(double radians, double length) {
        double product = Math.sin(radians) * length;
        return (int) (isDecided(product) ? product : StrictMath.sin(radians) * length);
    }

    private static boolean isDecided(double product) {
        return (int) (product * (1 - MARGIN)) == (int) (product * (1 + MARGIN));
    }
}
