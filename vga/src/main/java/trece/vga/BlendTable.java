package trece.vga;

/**
 * DIV's ghost table: for each pair of indexes, the index of their average colour. It is built on first use, since most
 * palettes are never blended.
 */
public final class BlendTable {
    public static final int BYTES = Palette.COLOURS * Palette.COLOURS;

    private final Palette palette = new Palette();
    private final byte[] entries = new byte[BYTES];
    private boolean stale = true;

    /**
     * Copies the palette from which the table will be built. Later edits to {@code colours} do not affect the table.
     */
    public void install(Palette colours) {
        palette.copyFrom(colours);
        stale = true;
    }

    /** The colours that were last installed. */
    public Palette palette() {
        return palette;
    }

    /** The table, always in the same array: {@code a} over {@code b} is at {@code a << 8 | b}. */
    public byte[] entries() {
        refresh();
        return entries;
    }

    /** Rebuilds the table now if it is out of date. */
    public void refresh() {
        if (stale) {
            build();
            stale = false;
        }
    }

    private void build() {
        ColourCube cube = new ColourCube(palette);
        for (int a = 0; a < Palette.COLOURS; a++) {
            for (int b = 0; b < a; b++) {
                byte mean = (byte) cube.mean(a, b);
                entries[a << 8 | b] = mean;
                entries[b << 8 | a] = mean;
            }
            entries[a << 8 | a] = (byte) a;
            entries[a] = (byte) a;
        }
    }
}
