package trece.vga.raster;

/**
 * A direct-mapped cache for {@link StrictMath#atan2}, which is slow and is called with the same corners every frame.
 */
final class Atan2Cache {
    private static final int BITS = 9;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    // A zeroed entry is valid, because atan2(0, 0) is 0.
    private final long[] points = new long[1 << BITS];
    private final double[] radians = new double[1 << BITS];

    double atan2(int y, int x) {
        long point = (long) y << Integer.SIZE | Integer.toUnsignedLong(x);
        int slot = (int) ((point * GOLDEN_RATIO) >>> (Long.SIZE - BITS));
        if (points[slot] != point) {
            points[slot] = point;
            radians[slot] = StrictMath.atan2(y, x);
        }
        return radians[slot];
    }
}
