package trece.vga;

import java.util.Arrays;

/**
 * DIV's approximate nearest-colour search, which divides RGB space into 8x8x8 cells and looks only in nearby cells. It
 * often misses the nearest colour, and the blend table must miss it in the same way.
 */
final class ColourCube {
    private static final int SIDE = 8;

    private static final int CELLS = SIDE * SIDE * SIDE;
    private static final int NONE = -1;

    // The channels are copied to arrays so that the inner loop makes no calls: it mostly runs before the JIT compiles
    // it.
    private final int[] reds = new int[Palette.COLOURS];
    private final int[] greens = new int[Palette.COLOURS];
    private final int[] blues = new int[Palette.COLOURS];

    /** The entries of a cell form a linked list, from the highest index down. */
    private final int[] highestInCell = new int[CELLS];

    private final int[] nextInCell = new int[Palette.COLOURS];

    /** For each cell, the indexes that a search from it tries, in order. Null until it is first needed. */
    private final int[][] candidates = new int[CELLS][];

    private final int[] tried = new int[Palette.COLOURS];
    private int triedCount;

    ColourCube(Palette palette) {
        Arrays.fill(highestInCell, NONE);
        for (int index = 0; index < Palette.COLOURS; index++) {
            reds[index] = palette.red(index);
            greens[index] = palette.green(index);
            blues[index] = palette.blue(index);
            int cell = cell(reds[index] / SIDE, greens[index] / SIDE, blues[index] / SIDE);
            nextInCell[index] = highestInCell[cell];
            highestInCell[cell] = index;
        }
    }

    /** The index that the search finds for the colour halfway between two entries. */
    int mean(int a, int b) {
        int red = (reds[a] + reds[b]) >> 1;
        int green = (greens[a] + greens[b]) >> 1;
        int blue = (blues[a] + blues[b]) >> 1;
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index : candidates(red / SIDE, green / SIDE, blue / SIDE)) {
            int dr = reds[index] - red;
            int dg = greens[index] - green;
            int db = blues[index] - blue;
            int distance = dr * dr + dg * dg + db * db;
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    private int[] candidates(int r, int g, int b) {
        int cell = cell(r, g, b);
        if (candidates[cell] == null) {
            triedCount = 0;
            gather(r, g, b);
            candidates[cell] = Arrays.copyOf(tried, triedCount);
        }
        return candidates[cell];
    }

    /**
     * Collects candidates from the cell, then its six neighbours, then three diagonal cells; if all are empty, the even
     * indexes.
     */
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
        for (int index = highestInCell[cell(r, g, b)]; index != NONE; index = nextInCell[index]) {
            tried[triedCount++] = index;
        }
    }

    private static int darker(int coordinate) {
        return coordinate == 0 ? 1 : coordinate - 1;
    }

    private static int cell(int r, int g, int b) {
        return (r * SIDE + g) * SIDE + b;
    }
}
