package trece.vm.devices.sound.mix;

/** Catmull-Rom interpolation. */
public final class CubicInterpolation {
    private CubicInterpolation() {}

    /** The value a {@code fraction} of the way from point {@code index + 1} to point {@code index + 2}. */
    public static float between(short[] points, int index, float fraction) {
        int before = points[index];
        int from = points[index + 1];
        int to = points[index + 2];
        int after = points[index + 3];
        float cube = 3 * (from - to) + after - before;
        float square = 2 * before - 5 * from + 4 * to - after;
        return from + 0.5f * fraction * (to - before + fraction * (square + fraction * cube));
    }
}
