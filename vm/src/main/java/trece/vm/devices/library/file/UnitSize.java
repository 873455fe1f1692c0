package trece.vm.devices.library.file;

import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;

/** Lengths in files count units of {@code unit_size} bytes. */
final class UnitSize {
    private final int[] cells;

    UnitSize(Memory memory) {
        cells = memory.cells();
    }

    /** Returns {@code unit_size}. As in DIV, the variable is first set to 1 if it is less. */
    int size() {
        cells[Global.UNIT_SIZE] = Math.max(cells[Global.UNIT_SIZE], 1);
        return cells[Global.UNIT_SIZE];
    }

    long toBytes(int units) {
        return (long) units * size();
    }

    /** Rounded up. */
    int fromBytes(long bytes) {
        return (int) ((bytes + size() - 1) / size());
    }
}
