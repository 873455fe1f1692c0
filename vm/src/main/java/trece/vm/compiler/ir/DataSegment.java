package trece.vm.compiler.ir;

import java.util.Arrays;

/** The starting values of a run of cells. */
public final class DataSegment {
    private final int[] cells;

    /** Takes the array over. */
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
