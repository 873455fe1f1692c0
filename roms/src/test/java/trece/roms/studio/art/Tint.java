package trece.roms.studio.art;

import trece.roms.studio.script.Line;

/** The part of a ramp that a line paints with: {@code RAMP shades=FROM,TO}, all of it unless told. */
record Tint(Ramp ramp, double from, double to) {
    static Tint of(Line line, Colours colours) {
        double[] shades = line.numbers("shades", 0, 1);
        return new Tint(colours.ramp(line), shades[0], shades[1]);
    }

    int shade(double share) {
        return ramp.shade(Noise.mix(from, to, Noise.clamp(share)));
    }

    int dithered(double share, int x, int y) {
        return ramp.dithered(Noise.mix(from, to, Noise.clamp(share)), x, y);
    }
}
