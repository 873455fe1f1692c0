package trece.vga;

import java.util.Arrays;

/** DIV's quick search for a colour, through 8x8x8 cells of colour space. It often misses the truly nearest. */
final class ColourCube {
    private static final int SIDE = 8;

    private final Palette palette;

    /** For each cell, the indexes that a search from it tries, in order. Null until it is first needed. */
    private final int[][] candidates = new int[SIDE * SIDE * SIDE][];

    private final int[] cellOfIndex = new int[Palette.COLOURS];
    private final int[] tried = new int[Palette.COLOURS];
    private int triedCount;

    ColourCube(Palette palette) {
        this.palette = palette;
        for (int i = 0; i < Palette.COLOURS; i++) {
            cellOfIndex[i] = cell(palette.red(i) / SIDE, palette.green(i) / SIDE, palette.blue(i) / SIDE);
        }
    }

    int search(int red, int green, int blue) {
        int cell = cell(red / SIDE, green / SIDE, blue / SIDE);
        if (candidates[cell] == null) {
            triedCount = 0;
            gather(red / SIDE, green / SIDE, blue / SIDE);
            candidates[cell] = Arrays.copyOf(tried, triedCount);
        }
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index : candidates[cell]) {
            int distance = palette.distance(index, red, green, blue);
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    /** Widens the search in three rings, and last of all takes the even indexes. */
    private void gather(int r, int g, int b) {
        visit(r, g, b);
        if (triedCount >= 2) {
            return;
        }
        visit(r - 1, g, b);
        visit(r + 1, g, b);
        visit(r, g - 1, b);
        visit(r, g + 1, b);
        visit(r, g, b - 1);
        visit(r, g, b + 1);
        if (triedCount >= 3) {
            return;
        }
        visit(darker(r), darker(g), b);
        visit(darker(r), g, darker(b));
        visit(r, darker(g), darker(b));
        if (triedCount == 0) {
            for (int index = 0; index < Palette.COLOURS; index += 2) {
                tried[triedCount++] = index;
            }
        }
    }

    private void visit(int r, int g, int b) {
        if (((r | g | b) & -SIDE) != 0) {
            return;
        }
        int cell = cell(r, g, b);
        for (int index = Palette.COLOURS - 1; index >= 0; index--) {
            if (cellOfIndex[index] == cell) {
                tried[triedCount++] = index;
            }
        }
    }

    private static int darker(int coordinate) {
        return coordinate == 0 ? 1 : coordinate - 1;
    }

    private static int cell(int r, int g, int b) {
        return (r * SIDE + g) * SIDE + b;
    }
}
