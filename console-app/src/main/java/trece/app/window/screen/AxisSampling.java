package trece.app.window.screen;

/**
 * For each output pixel on one axis, the source pixels that it covers: {@code first}, and the next one with a weight
 * out of {@link #ONE}. Only an output pixel that straddles two source pixels mixes them, in proportion. So edges stay
 * sharp, every source pixel gets the same area, and a whole multiple mixes nothing.
 */
final class AxisSampling {
    static final int ONE = 256;

    final int[] first;
    final int[] nextWeight;

    /** An output pixel covers at least {@code minSpan} source pixels, which softens the picture. */
    AxisSampling(int size, int sourceSize, double minSpan) {
        first = new int[size];
        nextWeight = new int[size];
        double step = (double) sourceSize / size;
        double span = Math.min(1, Math.max(step, minSpan));
        for (int i = 0; i < size; i++) {
            double start = Math.max(0, (i + 0.5) * step - span / 2);
            int weight = (int) Math.round(ONE * Math.max(0, start % 1 + span - 1) / span);
            first[i] = Math.min((int) start + weight / ONE, sourceSize - 1);
            nextWeight[i] = first[i] == sourceSize - 1 ? 0 : weight % ONE;
        }
    }
}
