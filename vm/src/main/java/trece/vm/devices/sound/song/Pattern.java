package trece.vm.devices.sound.song;

import java.util.Arrays;

/** A grid of cells: rows in time, by channels. */
public final class Pattern {
    public static final int DEFAULT_ROWS = 64;
    public static final int MAX_ROWS = 256;

    /** A marker in an order list: the position is skipped. */
    public static final Pattern SKIP = new Pattern(0, 0);

    /** A marker in an order list: the song ends. Only a jump reaches the positions after it. */
    public static final Pattern END = new Pattern(0, 0);

    private static final int BYTES_PER_CELL = 40;

    private final int rows;
    private final int channels;
    private final PatternCell[] cells;
    private int filled;

    /** An empty pattern, for a reader to fill. */
    public Pattern(int rows, int channels) {
        this.rows = rows;
        this.channels = channels;
        cells = new PatternCell[rows * channels];
        Arrays.fill(cells, PatternCell.EMPTY);
    }

    public int rows() {
        return rows;
    }

    public PatternCell cell(int row, int channel) {
        return cells[row * channels + channel];
    }

    public void set(int row, int channel, PatternCell cell) {
        if (!cell.equals(PatternCell.EMPTY)) {
            cells[row * channels + channel] = cell;
            filled++;
        }
    }

    /** Its approximate size in memory. */
    public long bytes() {
        return (long) cells.length * Integer.BYTES + (long) filled * BYTES_PER_CELL;
    }
}
