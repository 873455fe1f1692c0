package trece.vm;

import trece.vm.compiler.ir.Program;
import trece.vm.core.memory.MemoryMap;

/** Computes a program's {@link MemoryMap}. Save states hold addresses, so these rules are frozen. */
final class MemoryPlan {
    private static final int MIN_SLOTS = 2000;
    private static final int SLOT_AREA_CELLS = 1 << 19;

    /** The 32 MB that {@code memory_free} reports. */
    private static final int HEAP_CELLS = 8 << 20;

    /** A program that cannot allocate gets just a margin for indexes that overrun the last record. */
    private static final int MARGIN_CELLS = 1 << 16;

    /** The upper limit for all slots together: 96 MB, or half a million ordinary processes. */
    private static final int MAX_SLOT_AREA_CELLS = 24 << 20;

    private MemoryPlan() {}

    static MemoryMap of(Program program, boolean allocates) {
        int recordCells = (program.locals().length() + program.privateCells() + 1) & ~1;
        int wanted = program.maxProcesses() > 0
                ? program.maxProcesses()
                : Math.max(MIN_SLOTS, SLOT_AREA_CELLS / recordCells);
        int slots = Math.max(1, Math.min(wanted, MAX_SLOT_AREA_CELLS / recordCells));
        return new MemoryMap(
                program.format(),
                program.data().length() | 1,
                recordCells,
                slots,
                allocates ? HEAP_CELLS : MARGIN_CELLS);
    }
}
