package trece.vm.devices.library.file;

import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;

/** Converts the lengths that file built-ins take, in units of {@code unit_size}, to bytes. */
final class UnitSize {
    private final Memory memory;

    UnitSize(Memory memory) {
        this.memory = memory;
    }

    /** Returns {@code unit_size}. As in DIV, the variable is first set to 1 if it is less. */
    int size() {
        memory.set(Global.UNIT_SIZE, Math.max(memory.get(Global.UNIT_SIZE), 1));
        return memory.get(Global.UNIT_SIZE);
    }

    long toBytes(int units) {
        return (long) units * size();
    }

    /** Rounded up. */
    int fromBytes(long bytes) {
        return (int) ((bytes + size() - 1) / size());
    }
}
