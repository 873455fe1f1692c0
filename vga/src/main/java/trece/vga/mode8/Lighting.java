package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.whole;

import trece.vga.BlendTable;
import trece.vga.Palette;

/** The shade table, which fades each colour to the ambient colour in 16 levels, and the fog, which adds levels by depth. */
public final class Lighting {
    public static final int LEVELS = 16;

    /** By level and then by colour. */
    public final byte[][] shades = new byte[LEVELS][Palette.COLOURS];

    public boolean fogIsOn;

    /** The fixed-point number of levels that the fog holds back, so that near things stay clear. */
    public int fogOnset;

    /** The fixed-point depth over which the fog adds one level. */
    public int fogReach;

    /** Fills the table by repeated halving between each colour and the ambient one. */
    public void buildShades(int ambientIndex, BlendTable blend) {
        byte[] means = blend.entries();
        for (int colour = 0; colour < Palette.COLOURS; colour++) {
            shades[0][colour] = (byte) colour;
            for (int gap = LEVELS / 2; gap > 0; gap /= 2) {
                for (int level = gap; level < LEVELS; level += 2 * gap) {
                    int a = shade(level - gap, colour);
                    int b = level + gap == LEVELS ? ambientIndex : shade(level + gap, colour);
                    shades[level][colour] = means[Math.max(a, b) << 8 | Math.min(a, b)];
                }
            }
            shades[LEVELS - 1][colour] = (byte) ambientIndex;
        }
    }

    /** The fixed-point levels that the fog adds at a depth. */
    int haze(int depth) {
        return fogIsOn ? Math.max(0, div(depth, fogReach) - fogOnset) : 0;
    }

    /** How much the haze changes with this change of depth. */
    int hazeStep(int depthStep) {
        return fogIsOn ? div(depthStep, fogReach) : 0;
    }

    /** The row of {@link #shades} for a fixed-point level. */
    byte[] shadeRow(int level) {
        return shades[Math.max(0, Math.min(whole(level), LEVELS - 1))];
    }

    /** Whether a row leaves every colour as it is, so that a painter can skip the lookup. Row 0 does, once it is built. */
    boolean isIdentity(byte[] shadeRow) {
        return shadeRow == shades[0] && shadeRow[1] == 1;
    }

    private int shade(int level, int colour) {
        return shades[level][colour] & 0xFF;
    }
}
