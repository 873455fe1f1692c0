package trece.vga.raster;

/** Remembers recent results of {@link StrictMath#atan2}, which is slow: a graphic's corners keep their bearings. */
final class Atan2Cache {
    private static final int BITS = 9;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    // A fresh entry is already right, as the bearing of (0, 0) is 0.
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
