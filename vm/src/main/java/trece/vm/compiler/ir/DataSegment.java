package trece.vm.compiler.ir;

import java.util.Arrays;

/** The initial values of a range of cells. */
public final class DataSegment {
    private final int[] cells;

    /** Takes ownership of the array. */
    public DataSegment(int[] cells) {
        this.cells = cells;
    }

    public int length() {
        return cells.length;
    }

    public int get(int index) {
        return cells[index];
    }

    public int[] toArray() {
        return Arrays.copyOf(cells, cells.length);
    }

    public void copyTo(int[] memory, int address) {
        System.arraycopy(cells, 0, memory, address, cells.length);
    }
}
