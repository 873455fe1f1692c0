package trece.roms.studio.art;

/** A run of palette entries from dark to light. */
record Ramp(int first, int length) {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    /** Returns the entry nearest to a brightness in 0..1. */
    int shade(double brightness) {
        return step(brightness * (length - 1) + 0.5);
    }

    /** As {@link #shade}, with an ordered dither between neighbouring entries. */
    int dithered(double brightness, int x, int y) {
        return step(brightness * (length - 1) + threshold(x, y));
    }

    /** Returns the dither's threshold at a pixel, in 0..1. */
    static double threshold(int x, int y) {
        return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
    }

    private int step(double position) {
        return first + Math.max(0, Math.min(length - 1, (int) position));
    }
}
