package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** Brushes for light and fire, centred on the canvas. */
final class EffectBrushes {
    private static final int BLAST_PUFFS = 11;

    private EffectBrushes() {}

    /** An ellipse with radii {@code r}, brightest in the middle; {@code hole} is the share left empty. */
    static void glow(ArtCanvas canvas, Line line, Tint tint) {
        double[] at = line.numbers("at", canvas.width / 2.0, canvas.height / 2.0);
        double[] radii = line.numbers("r", canvas.width / 2.0, canvas.height / 2.0);
        double hole = line.number("hole", 0);
        canvas.paint((x, y) -> {
            double u = (x + 0.5 - at[0]) / radii[0];
            double v = (y + 0.5 - at[1]) / radii[radii.length - 1];
            double out = Math.sqrt(u * u + v * v);
            return out >= 1 || out < hole
                    ? 0
                    : tint.shade(hole > 0 ? (out - hole) / (1 - hole) : 1.25 * (1 - out * out));
        });
    }

    /** A fireball at some {@code age} in 0..1: its puffs fly apart, cool and burn out from within. */
    static void blast(ArtCanvas canvas, Line line, Tint tint) {
        Noise noise = new Noise(line.whole("seed", 0));
        double age = line.number("age", 0);
        double spread = Math.sqrt(age);
        Vector[] puffs = new Vector[BLAST_PUFFS];
        for (int i = 0; i < BLAST_PUFFS; i++) {
            puffs[i] = new Vector(spread * (i < 2 ? 0.1 : 0.36 + 0.26 * noise.at(i, 0)), 0, 0)
                    .turned(new Vector(0, 0, 1), i * 137.5);
        }
        canvas.paint((x, y) -> {
            Vector point = new Vector(2 * (x + 0.5) / canvas.width - 1, 2 * (y + 0.5) / canvas.height - 1, 0);
            double heat = 0;
            for (int i = 0; i < BLAST_PUFFS; i++) {
                double radius = (0.3 + 0.16 * noise.at(i, 1)) * (1.05 - age * age * 0.6);
                heat = Math.max(heat, 1 - point.minus(puffs[i]).length() / radius);
            }
            double churn = noise.fractal((double) x / canvas.width, (double) y / canvas.height, 6, 6, 2);
            boolean burntOut = point.length() + (churn - 0.5) * 0.8 < (age - 0.4) * 1.2;
            return heat <= 0 || burntOut
                    ? 0
                    : tint.shade(0.72 - 0.9 * age + 0.6 * Math.sqrt(heat) * (0.5 + churn) - 0.1);
        });
    }

    /** A band that is solid along one row and dithers away to nothing at the top and bottom. */
    static void haze(ArtCanvas canvas, Line line, Tint tint) {
        double solid = line.number("row", 0);
        canvas.paint((x, y) -> {
            double density = y < solid ? (y + 1) / solid : 1 - (y - solid) / (canvas.height - solid);
            return density * density * 1.3 > Ramp.threshold(x, y) ? tint.shade(density) : 0;
        });
    }
}
