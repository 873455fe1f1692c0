package trece.vm.devices.sound.song;

import java.util.Arrays;

/** A grid of cells: rows in time, by channels. */
public final class Pattern {
    public static final int USUAL_ROWS = 64;
    public static final int MAX_ROWS = 256;

    /** A place in an order list that is passed over. */
    public static final Pattern SKIP = new Pattern(0, 0);

    /** Ends the song; only a jump reaches the places after it. */
    public static final Pattern END = new Pattern(0, 0);

    private static final int BYTES_A_CELL = 40;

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

    /** Roughly the memory that it takes. */
    public long bytes() {
        return (long) cells.length * Integer.BYTES + (long) filled * BYTES_A_CELL;
    }
}
