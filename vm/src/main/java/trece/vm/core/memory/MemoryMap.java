package trece.vm.core.memory;

/**
 * The layout of memory. Save states hold these addresses, so the layout is frozen.
 *
 * <pre>
 *    0  nine cells of zeros
 *    9  the predefined globals
 * 1600  the four temporary strings
 * 2632  the program's file name
 * 2700  the names that get_dirinfo lists
 * 7000  the program's globals and literals
 *       the root's record, then a record for each process slot
 *       the heap
 * </pre>
 *
 * @param root the id of the root; the slots follow it
 * @param recordCells the size of every record, which is even so that ids are odd
 */
public record MemoryMap(int root, int recordCells, int slots, int heapCells) {
    /** The header cell of the first temporary. */
    public static final int TEMPORARIES = 1600;

    /** A temporary is a {@code STRING [1026]}: a header and 257 cells. */
    public static final int TEMPORARY_CELLS = 258;

    public static final int PROGRAM_NAME = 2632;
    public static final int PROGRAM_NAME_CELLS = 64;

    /** Room for 1024 names of four cells each. */
    public static final int DIRECTORY_NAMES = 2700;

    public static final int PROGRAM_DATA = 7000;

    /** The most cells that globals and literals may take: 64 MB, four times what DIV's machines had. */
    public static final int MAX_PROGRAM_CELLS = 1 << 24;

    public int firstId() {
        return root + recordCells;
    }

    public int heapStart() {
        return firstId() + slots * recordCells;
    }

    public int size() {
        return heapStart() + heapCells;
    }
}
