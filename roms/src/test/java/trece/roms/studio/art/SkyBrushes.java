package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** Brushes for what is overhead. Those that fill the width repeat sideways without a seam. */
final class SkyBrushes {
    private SkyBrushes() {}

    /** A dithered gradient down some {@code rows}. */
    static void gradient(ArtCanvas canvas, Line line, Tint tint) {
        double[] rows = line.numbers("rows", 0, canvas.height);
        canvas.paint((x, y) ->
                y < rows[0] || y >= rows[1] ? 0 : tint.dithered((y - rows[0]) / (rows[1] - rows[0] - 1), x, y));
    }

    /** Swirling gas over the whole canvas. */
    static void nebula(ArtCanvas canvas, Line line, Tint tint) {
        Noise gas = new Noise(line.whole("seed", 0));
        Noise swirl = new Noise(gas.seed() + 7);
        canvas.paint((x, y) -> {
            double u = (double) x / canvas.width;
            double v = (double) y / canvas.height;
            double warp = swirl.fractal(u, v, 8, 4, 3) - 0.5;
            double density = Noise.clamp(gas.fractal(u + warp * 0.14, v + warp * 0.3, 5, 3, 5) * 2 - 0.5);
            return tint.dithered(density * density, x, y);
        });
    }

    /** Scattered stars; the brightest get rays. */
    static void stars(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double bottom = line.number("bottom", canvas.height);
        for (int i = line.whole("count", 50); i > 0; i--) {
            int x = (int) (noise.at(i, 0) * canvas.width);
            int y = (int) (noise.at(i, 1) * bottom);
            double brightness = noise.at(i, 2) * noise.at(i, 2);
            if (brightness > 0.88) {
                canvas.fill(x - 1, y, 3, 1, tint.shade(0.3));
                canvas.fill(x, y - 1, 1, 3, tint.shade(0.3));
            }
            canvas.set(x, y, tint.shade(brightness));
        }
    }

    /** A globe lit from the top left, whose markings are noise on a lattice of {@code cells} across and down. */
    static void planet(ArtCanvas canvas, Line line, Tint tint) {
        double[] at = line.numbers("at", canvas.width / 2.0, canvas.height / 2.0);
        double[] cells = line.numbers("cells", 2, 9);
        double radius = line.number("r", canvas.width / 2.0);
        double glow = line.number("glow", 0);
        Noise noise = new Noise(line.whole("seed", 0));
        canvas.paint((x, y) -> {
            double u = (x + 0.5 - at[0]) / radius;
            double v = (y + 0.5 - at[1]) / radius;
            if (u * u + v * v >= 1) {
                return 0;
            }
            double depth = Math.sqrt(1 - u * u - v * v);
            double light = Noise.clamp(glow + 0.1 - 0.62 * u - 0.5 * v + 0.45 * depth);
            double latitude = (v + 0.3 * u - 0.25 * depth) / 2;
            double marks = noise.fractal(u / (1 + depth) / 2, latitude, (int) cells[0], (int) cells[1], 4);
            return tint.dithered(light * (0.15 + 1.2 * marks) + 0.1 * (1 - depth), x, y);
        });
    }

    /** A disc that darkens downward, with slits across its lower part if it is {@code setting}. */
    static void sun(ArtCanvas canvas, Line line, Tint tint) {
        double[] at = line.numbers("at", canvas.width / 2.0, canvas.height / 2.0);
        double radius = line.number("r", 20);
        boolean setting = line.has("setting");
        canvas.paint((x, y) -> {
            double u = (x + 0.5 - at[0]) / radius;
            double v = (y + 0.5 - at[1]) / radius;
            boolean slit = setting && y % 6 < (v + 0.25) * 3.5;
            return u * u + v * v >= 1 || slit ? 0 : tint.dithered(0.5 - v / 2, x, y);
        });
    }

    /** Heaps of round puffs standing on row {@code base}: clouds, bushes or treetops. */
    static void puffs(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        int heaps = line.whole("count", 4);
        double size = line.number("r", 12);
        double[] bases = line.numbers("base", canvas.height);
        for (int heap = 0; heap < heaps; heap++) {
            double middle = (heap + 0.25 + noise.at(heap, 0) / 2) * canvas.width / heaps;
            int base = (int) Noise.mix(bases[0], bases[bases.length - 1], noise.at(heap, 1));
            for (int puff : new int[] {0, -1, 1, -2, 2, -3, 3, 0}) {
                double radius = size * (1 - Math.abs(puff) * 0.19) * (0.7 + 0.5 * noise.at(heap, 10 + puff));
                double lift = radius * (0.3 + 0.7 * noise.at(heap, 20 + puff));
                puff(canvas, tint, middle + puff * size * 0.66, base - lift, radius, base);
            }
        }
    }

    private static void puff(ArtCanvas canvas, Tint tint, double cx, double cy, double radius, int base) {
        for (int y = (int) (cy - radius); y < Math.min(base, cy + radius); y++) {
            for (int x = (int) (cx - radius) - 1; x <= cx + radius; x++) {
                double u = (x - cx) / radius;
                double v = (y - cy) / radius;
                if (u * u + v * v < 1) {
                    double light = 0.42 - 0.2 * u - 0.3 * v + 0.25 * (base - y) / radius;
                    canvas.setWrapped(x, y, tint.dithered(light, x, y));
                }
            }
        }
    }
}
