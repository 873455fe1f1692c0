package trece.roms.studio.art;

/** Repeatable value noise in 0..1 that tiles: it repeats every 1 across and down. */
record Noise(int seed) {
    /** Returns an unrelated value for each pair of integers. */
    double at(int x, int y) {
        int hash = x * 374761393 + y * 668265263 + seed * 1442695041;
        hash = (hash ^ hash >>> 13) * 1274126177;
        hash = (hash ^ hash >>> 16) * 668265263;
        return (hash >>> 8) / (double) (1 << 24);
    }

    /** Returns smooth noise over a lattice with the given numbers of columns and rows. */
    double smooth(double u, double v, int columns, int rows) {
        int x = (int) Math.floor(u * columns);
        int y = (int) Math.floor(v * rows);
        double across = ease(u * columns - x);
        int left = Math.floorMod(x, columns);
        int right = Math.floorMod(x + 1, columns);
        int top = Math.floorMod(y, rows);
        int bottom = Math.floorMod(y + 1, rows);
        return mix(
                mix(at(left, top), at(right, top), across),
                mix(at(left, bottom), at(right, bottom), across),
                ease(v * rows - y));
    }

    /** Adds up octaves of {@link #smooth} noise, each twice as fine and half as strong as the last. */
    double fractal(double u, double v, int columns, int rows, int octaves) {
        double sum = 0;
        double weights = 0;
        for (int octave = 0; octave < octaves; octave++) {
            double weight = 1.0 / (1 << octave);
            sum += weight * new Noise(seed + 101 * octave).smooth(u, v, columns << octave, rows << octave);
            weights += weight;
        }
        return sum / weights;
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }

    static double ease(double share) {
        return share * share * (3 - 2 * share);
    }
}
