package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** Brushes for the textures and skies of mode 8. All repeat sideways without a seam, and the surfaces downward too. */
final class TextureBrushes {
    private TextureBrushes() {}

    /** Boards of a given {@code width} that run across, or down if {@code upright}, with grain, joints and nails. */
    static void planks(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        int width = line.whole("width", 16);
        boolean upright = line.has("upright");
        int side = canvas.width;
        canvas.paint((x, y) -> {
            int across = upright ? x : y;
            int board = across / width;
            int along = ((upright ? y : x) + (int) (noise.at(board, 0) * side)) % side;
            int edge = across % width;
            boolean nail = (along == 4 || along == side - 5) && (edge == 3 || edge == width - 5);
            if (edge == width - 1 || along == 0 || nail) {
                return tint.shade(0);
            }
            double grain = noise.fractal((double) along / side, (double) across / side, 3, side / 2, 2);
            double bevel = edge == 0 ? 0.2 : edge == width - 2 ? -0.2 : 0;
            return tint.shade(0.25 + 0.25 * noise.at(board, 1) + 0.4 * grain + bevel);
        });
    }

    /** Water: dark troughs between bright, winding crests. */
    static void waves(ArtCanvas canvas, Line line, Tint tint) {
        Noise swell = new Noise(line.whole("seed", 0));
        int cells = line.whole("cells", 4);
        canvas.paint((x, y) -> {
            double u = (double) x / canvas.width;
            double v = (double) y / canvas.height;
            double crest = 1 - Math.abs(2 * swell.fractal(u, v, cells, cells, 2) - 1);
            return tint.shade(0.3 * swell.smooth(v, u, 3, 3) + 0.7 * StrictMath.pow(crest, 7));
        });
    }

    /** Hanging curtains of light, whose lower edge winds between two {@code rows}. They fade out upward. */
    static void aurora(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double[] rows = line.numbers("rows", 0, canvas.height);
        double reach = line.number("reach", 50);
        canvas.paint((x, y) -> {
            double u = (double) x / canvas.width;
            double above = Noise.mix(rows[0], rows[1], noise.fractal(u, 0, 4, 1, 2)) - y;
            double rays = noise.fractal(u + above / 2500, 0.5, 48, 2, 2) * 0.7 + 0.3;
            double strength = Noise.clamp(noise.smooth(u, 0.25, 3, 4) * 1.6) * rays;
            double glow = strength * (above < 0 ? 1 + above / 6 : 1 - above / (reach * rays));
            return glow * 4 > Ramp.threshold(x, y) ? tint.dithered(glow, x, y) : 0;
        });
    }

    /** Long, flat clouds between two {@code rows}, lit from above. {@code cover} is their share of the sky. */
    static void clouds(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double[] rows = line.numbers("rows", 0, canvas.height);
        double cover = line.number("cover", 0.5);
        canvas.paint((x, y) -> {
            double u = (double) x / canvas.width;
            double v = (y - rows[0]) / (rows[1] - rows[0]);
            double density = noise.fractal(u, v, 7, 5, 4) - (1 - cover) - 0.3 * StrictMath.pow(2 * v - 1, 4);
            double slope = noise.fractal(u, v, 7, 5, 4) - noise.fractal(u, v - 0.04, 7, 5, 4);
            return density <= 0 ? 0 : tint.dithered(0.45 + 4 * slope - 1.5 * density, x, y);
        });
    }

    /**
     * Lightens and darkens what has been painted, each pixel within its own ramp: by noise of some {@code amount} on a
     * lattice of {@code cells}, and by a {@code slope} from the top row to the bottom one.
     */
    static void weather(ArtCanvas canvas, Line line, Colours colours) {
        Noise noise = new Noise(line.whole("seed", 0));
        double[] cells = line.numbers("cells", 6, 6);
        double amount = line.number("amount", 0.3);
        double slope = line.number("slope", 0);
        canvas.paint((x, y) -> {
            double v = (double) y / canvas.height;
            double stain = noise.fractal((double) x / canvas.width, v, (int) cells[0], (int) cells[1], 4) - 0.5;
            return colours.lightened(canvas.get(x, y), amount * stain + slope * (v - 0.5));
        });
    }

    /** Lightens what has been painted by up to some {@code amount}, in a circle of radius {@code r}. */
    static void light(ArtCanvas canvas, Line line, Colours colours) {
        double[] at = line.numbers("at", canvas.width / 2.0, canvas.height / 2.0);
        double radius = line.number("r", canvas.width / 2.0);
        double amount = line.number("amount", 0.3);
        canvas.paint((x, y) -> {
            double nearness = Noise.clamp(1 - StrictMath.hypot(x - at[0], y - at[1]) / radius);
            return colours.lightened(canvas.get(x, y), amount * Noise.ease(nearness));
        });
    }
}
