package trece.vm.devices.sound.mix;

/** Catmull-Rom interpolation. */
public final class CubicInterpolation {
    private CubicInterpolation() {}

    /** The value a {@code fraction} of the way from sample {@code index + 1} to sample {@code index + 2}. */
    public static float between(short[] samples, int index, float fraction) {
        int before = samples[index];
        int from = samples[index + 1];
        int to = samples[index + 2];
        int after = samples[index + 3];
        float cube = 3 * (from - to) + after - before;
        float square = 2 * before - 5 * from + 4 * to - after;
        return from + 0.5f * fraction * (to - before + fraction * (square + fraction * cube));
    }
}
