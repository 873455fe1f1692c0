package trece.vga.raster;

/**
 * Multiplies by a sine or cosine so that the integer part equals that of {@link StrictMath} on every machine. It uses
 * {@link Math}, which is several times faster and differs by an ulp or two, unless the product is very near an integer.
 */
public final class Trig {
    /** DIV's constant is slightly too small, which is why {@code cos(60000)} is 499. */
    public static final double MILLIDEGREES_PER_RADIAN = 57295.77951;

    /** Radians in a thousandth of a degree. */
    public static final double UNIT = 1.0 / MILLIDEGREES_PER_RADIAN;

    /** The relative distance from an integer within which {@link StrictMath} is used: thousands of ulps. */
    private static final double MARGIN = 1e-12;

    private Trig() {}

    /** {@code (int) (StrictMath.cos(radians) * length)}. */
    public static int cosTimes(double radians, double length) {
        return (int) cosProduct(radians, length);
    }

    /** {@code (int) (StrictMath.sin(radians) * length)}. */
    public static int sinTimes(double radians, double length) {
        return (int) sinProduct(radians, length);
    }

    /** {@code cos(radians) * length}. Only the integer part is the same on every machine. */
    public static double cosProduct(double radians, double length) {
        double product = Math.cos(radians) * length;
        return isDecided(product) ? product : StrictMath.cos(radians) * length;
    }

    /** As {@link #cosProduct}. */
    public static double sinProduct(double radians, double length) {
        double product = Math.sin(radians) * length;
        return isDecided(product) ? product : StrictMath.sin(radians) * length;
    }

    private static boolean isDecided(double product) {
        return (long) (product * (1 - MARGIN)) == (long) (product * (1 + MARGIN));
    }
}
