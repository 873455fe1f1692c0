package trece.vm.core.memory;

/**
 * The layout of memory. Save states hold these addresses, so the layout is frozen.
 *
 * <p>The system area holds what the console itself keeps in memory:
 *
 * <pre>
 *    0  nine cells of zeros
 *    9  the predefined globals
 * 1600  the four temporary strings
 * 2632  the program's file name
 * 2700  the names that get_dirinfo lists
 * </pre>
 *
 * <p>A compiled program's image starts at address 0 and cannot move, so there the system area lies elsewhere, and the
 * program uses the predefined globals in its image. From address 0, memory holds:
 *
 * <pre>
 * source  the system area, the literals and globals, the records, the heap
 * DIV 2   the image, the records, the system area, the heap
 * DIV 1   the image, the system area, the records, the heap
 * </pre>
 *
 * @param root the id of the root, whose record is the first; the slots follow it
 * @param recordCells the size of every record, which is even so that ids are odd
 */
public record MemoryMap(ProgramFormat format, int root, int recordCells, int slots, int heapCells) {
    public static final int SYSTEM_CELLS = 7000;

    /** A temporary is a {@code STRING [1026]}: a header and 257 cells. */
    public static final int TEMPORARY_CELLS = 258;

    public static final int PROGRAM_NAME_CELLS = 64;

    /** The most cells that globals and literals may take: 64 MB, four times what DIV's machines had. */
    public static final int MAX_PROGRAM_CELLS = 1 << 24;

    private static final int TEMPORARIES = 1600;
    private static final int PROGRAM_NAME = 2632;
    private static final int DIRECTORY_NAMES = 2700;

    public int address(Global global) {
        return format == ProgramFormat.DIV1 ? global.div1Address(systemArea()) : global.div2Address();
    }

    /** The header cell of the first temporary. */
    public int temporaries() {
        return systemArea() + TEMPORARIES;
    }

    public int programName() {
        return systemArea() + PROGRAM_NAME;
    }

    /** Room for 1024 names of four cells each. */
    public int directoryNames() {
        return systemArea() + DIRECTORY_NAMES;
    }

    public int firstId() {
        return root + recordCells;
    }

    /** The address after the last slot. */
    public int slotsEnd() {
        return firstId() + slots * recordCells;
    }

    public int heapStart() {
        return slotsEnd() + (format == ProgramFormat.DIV2 ? SYSTEM_CELLS : 0);
    }

    public int size() {
        return heapStart() + heapCells;
    }

    private int systemArea() {
        return switch (format) {
            case SOURCE -> 0;
            case DIV1 -> root - SYSTEM_CELLS;
            case DIV2 -> slotsEnd();
        };
    }
}
