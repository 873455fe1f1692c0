package trece.vm.compiler.bind;

import java.util.Arrays;
import trece.vm.compiler.ir.DataSegment;

/** Builds a {@link DataSegment}. Trailing zeros are not allocated until {@link #build}. */
final class SegmentBuilder {
    private int[] cells = new int[0];
    private int size;

    /** Starts with {@code size} cells of zeros. */
    SegmentBuilder(int size) {
        this.size = size;
    }

    int size() {
        return size;
    }

    /** Adds cells, and returns where they start. */
    int grow(int count) {
        size += count;
        return size - count;
    }

    int get(int cell) {
        return cell < cells.length ? cells[cell] : 0;
    }

    /** The cell may lie past the end, for a table that takes its size from its list. */
    void set(int cell, int value) {
        if (cell >= cells.length) {
            if (value == 0) {
                return;
            }
            cells = Arrays.copyOf(cells, cell + cell / 4 + 16);
        }
        cells[cell] = value;
    }

    /** Reads the 1, 2 or 4 bytes at an offset in bytes. */
    int getBytes(int offset, int width) {
        return get(offset >> 2) >>> (offset << 3) & mask(width);
    }

    void setBytes(int offset, int width, int value) {
        int kept = get(offset >> 2) & ~(mask(width) << (offset << 3));
        set(offset >> 2, kept | (value & mask(width)) << (offset << 3));
    }

    /** Stores a string and its terminating 0, starting at a cell. */
    void setString(int cell, byte[] text) {
        for (int i = 0; i <= text.length; i++) {
            setBytes(cell * 4 + i, 1, i < text.length ? text[i] : 0);
        }
    }

    byte[] getString(int cell) {
        int length = 0;
        while (getBytes(cell * 4 + length, 1) != 0) {
            length++;
        }
        byte[] text = new byte[length];
        for (int i = 0; i < length; i++) {
            text[i] = (byte) getBytes(cell * 4 + i, 1);
        }
        return text;
    }

    void copy(int from, int to, int count) {
        for (int i = 0; i < count; i++) {
            set(to + i, get(from + i));
        }
    }

    DataSegment build(int from, int to) {
        return new DataSegment(from < cells.length ? Arrays.copyOfRange(cells, from, to) : new int[to - from]);
    }

    private static int mask(int width) {
        return -1 >>> (32 - 8 * width);
    }
}
