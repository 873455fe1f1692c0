package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** Brushes for skylines and surfaces. All repeat sideways without a seam, and the surfaces downward too. */
final class LandBrushes {
    private LandBrushes() {}

    /** Hills whose crest moves between two {@code rows}; {@code peaks} or {@code mesas} change their kind. */
    static void ridge(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double[] rows = line.numbers("rows", 0, canvas.height);
        double haze = line.number("haze", 0);
        int cells = line.whole("cells", 5);
        boolean hanging = line.has("hanging");
        double[] crest = new double[canvas.width];
        for (int x = 0; x < canvas.width; x++) {
            crest[x] = Noise.mix(rows[1], rows[0], altitude(line, noise, (double) x / canvas.width, cells));
        }
        double strata = line.has("mesas") ? 0.35 : 0.12;
        canvas.paint((x, row) -> {
            int y = hanging ? canvas.height - 1 - row : row;
            double depth = y - crest[x];
            if (depth < 0) {
                return 0;
            }
            double u = (double) x / canvas.width;
            // Gullies wander as they run down, so each face takes its light from the crest a little to one side.
            int source = x + (int) ((noise.fractal(u, y / 100.0, cells * 4, 7, 2) - 0.5) * depth * 1.4);
            double slope =
                    crest[Math.floorMod(source - 2, canvas.width)] - crest[Math.floorMod(source + 2, canvas.width)];
            double light = 0.5 + Math.max(-0.26, Math.min(0.26, slope * 0.16));
            light += strata * (noise.smooth(u, y / 100.0, cells, 36) - 0.5) + (depth < 1.5 ? 0.2 : 0);
            double low = Noise.clamp((y - rows[0]) / (canvas.height - rows[0]));
            return tint.dithered(Noise.mix(light, haze, low * low), x, y);
        });
    }

    private static double altitude(Line line, Noise noise, double u, int cells) {
        double rough = noise.fractal(u, 0, cells * 4, 1, 3);
        if (line.has("peaks")) {
            double along = u * cells + 0.5 * noise.smooth(u, 0, cells, 1);
            double peak = 1 - Math.abs(2 * (along % 1) - 1);
            return peak * (0.4 + 0.5 * noise.at((int) along % cells, 9)) + 0.2 * rough;
        }
        double rolling = noise.smooth(u, 0, cells, 1);
        if (line.has("mesas")) {
            double top = 0.4 + 0.6 * noise.smooth(u, 0.5, 3, 2);
            return top * 0.7 * Noise.ease(Noise.clamp((rolling - 0.5) * 8)) + 0.22 * rolling + 0.1 * rough;
        }
        return 0.92 * rolling + 0.08 * rough;
    }

    /** Towers whose roofs lie between two {@code rows}, with a share of their windows {@code lit}. */
    static void skyline(ArtCanvas canvas, Line line, Colours colours) {
        Tint tint = Tint.of(line, colours);
        Ramp lights = colours.ramp(line, line.option("lights").orElse("gold"));
        Noise noise = new Noise(line.whole("seed", 0));
        double[] rows = line.numbers("rows", 0, canvas.height);
        double lit = line.number("lit", 0.3);
        for (int left = 0, width; left < canvas.width; left += width + (int) (noise.at(left, 3) * 5)) {
            width = 9 + 3 * (int) (noise.at(left, 0) * 5);
            int roof = (int) Noise.mix(rows[0], rows[1], noise.at(left, 1));
            canvas.fill(left + width / 2, roof - (int) (noise.at(left, 2) * 9), 1, 9, tint.shade(0.5));
            for (int y = roof; y < canvas.height; y++) {
                for (int i = 0; i < width; i++) {
                    boolean window = i % 3 == 1 && (y - roof) % 3 == 2 && noise.at(left + i, y) < lit;
                    int wall = tint.shade(i == 0 || y == roof ? 1 : i > width - 4 ? 0 : 0.5);
                    canvas.setWrapped(left + i, y, window ? lights.shade(0.4 + noise.at(y, left + i) / 2) : wall);
                }
            }
        }
    }

    /** Mottled ground: noise on a lattice of {@code cells}, with some {@code grain}. */
    static void mottle(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double[] cells = line.numbers("cells", 4, 4);
        double grain = line.number("grain", 0.2);
        canvas.paint((x, y) -> {
            double value = noise.fractal(
                    (double) x / canvas.width, (double) y / canvas.height, (int) cells[0], (int) cells[1], 3);
            return tint.shade(value * 1.8 - 0.4 + grain * (noise.at(x, y + 99) - 0.5));
        });
    }

    /** Rounded stones packed in a grid of {@code cells} across and down. */
    static void stones(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        int cells = line.whole("cells", 5);
        canvas.paint((x, y) -> {
            double u = (x + 0.5) * cells / canvas.width;
            double v = (y + 0.5) * cells / canvas.height;
            double nearest = 9;
            double second = 9;
            double light = 0;
            for (int i = 0; i < 9; i++) {
                int column = (int) u + i % 3 - 1;
                int row = (int) v + i / 3 - 1;
                int stone = Math.floorMod(column, cells) + cells * Math.floorMod(row, cells);
                double du = u - column - 0.1 - 0.8 * noise.at(stone, 0);
                double dv = v - row - 0.1 - 0.8 * noise.at(stone, 1);
                double distance = Math.sqrt(du * du + dv * dv);
                second = Math.min(second, Math.max(nearest, distance));
                if (distance < nearest) {
                    nearest = distance;
                    light = 0.4 + 0.3 * noise.at(stone, 2) - 0.25 * du - 0.45 * dv;
                }
            }
            return tint.shade(second - nearest < 0.11 ? 0 : light);
        });
    }

    /** Courses of bevelled bricks, each of the given {@code size}. */
    static void bricks(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        int length = (int) line.numbers("size", 16, 8)[0];
        int rise = (int) line.numbers("size", 16, 8)[1];
        canvas.paint((x, y) -> {
            int along = (x + y / rise % 2 * length / 2) % canvas.width;
            if (along % length == length - 1 || y % rise == rise - 1) {
                return tint.shade(0);
            }
            double bevel = along % length == 0 || y % rise == 0 ? 0.28 : y % rise == rise - 2 ? -0.15 : 0;
            return tint.shade(0.3 + 0.35 * noise.at(along / length, y / rise) + bevel + 0.12 * noise.at(x, y + 99));
        });
    }

    /** A strip of turf: bright on top, with blades above and a ragged, shadowed fringe below. */
    static void turf(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        for (int x = 0; x < canvas.width; x++) {
            int edge = Math.min(x, canvas.width - 1 - x);
            int top = edge == 0 ? 4 : noise.at(x, 0) < 0.25 ? 3 - (int) (1 + 2 * noise.at(x, 1)) : 3;
            int fringe = 8 + Math.abs(x % 4 - 2) + (int) (2 * noise.at(x / 4, 2)) - (edge == 0 ? 2 : 0);
            for (int y = top; y <= fringe; y++) {
                canvas.set(x, y, tint.shade(y == fringe ? 0 : y < 3 ? 0.7 : 1.0 - (y - 3) * 0.12));
            }
        }
    }
}
