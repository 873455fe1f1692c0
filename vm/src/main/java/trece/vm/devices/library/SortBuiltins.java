package trece.vm.devices.library;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;
import trece.vm.devices.library.math.DivRandom;
import trece.vm.devices.library.text.StringArguments;

/** Reorders the records of a struct array by one field. */
public final class SortBuiltins {
    private static final int INT_FIELD = 0;
    private static final int STRING_FIELD = 1;
    private static final int ASCENDING = 0;
    private static final int DESCENDING = 1;
    private static final int FUEL_PER_COMPARISON = 5;

    private final Memory memory;
    private final Watchdog watchdog;
    private final StringArguments strings;
    private final DivRandom generator;
    private final int[] shuffleTable = new int[256];

    // Scratch arrays, kept between calls because games sort in every frame.
    private int[] keys = new int[0];
    private int[] order = new int[0];
    private int[] spare = new int[0];
    private boolean keysAreStrings;
    private boolean descending;

    SortBuiltins(MachineContext context, DivRandom generator) {
        memory = context.memory();
        watchdog = context.watchdog();
        strings = new StringArguments(context);
        this.generator = generator;
    }

    /**
     * The compiler expands a program's {@code qsort(name, field, mode)} to this call. Field kind 2 is a string pointer.
     */
    @Builtin(
            name = "qsort",
            doc = "Sorts the records of a struct array by a field, and returns their address."
                    + " Mode 0 is ascending, 1 is descending, and any other shuffles.",
            origin = DIV2,
            takesStructAndField = true)
    public int qsort(int address, int records, int recordCells, int fieldOffset, int fieldKind, int mode) {
        if (records < 0 || fieldOffset < 0 || fieldOffset >= recordCells) {
            return address;
        }
        if (!memory.contains(address, (long) records * recordCells)) {
            memory.outside(address);
            return address;
        }
        if (keys.length < records) {
            keys = new int[records];
            order = new int[records];
            spare = new int[records];
        }
        readKeys(address + fieldOffset, records, recordCells, fieldKind, mode);
        sort(0, records);
        permute(address, records, recordCells);
        return address;
    }

    private void readKeys(int firstField, int records, int recordCells, int fieldKind, int mode) {
        boolean shuffles = mode != ASCENDING && mode != DESCENDING;
        keysAreStrings = !shuffles && fieldKind != INT_FIELD;
        descending = mode == DESCENDING;
        for (int i = 0; shuffles && i < shuffleTable.length; i++) {
            shuffleTable[i] = generator.nextByte();
        }
        for (int record = 0; record < records; record++) {
            int field = firstField + record * recordCells;
            int value = memory.read(field);
            keys[record] = shuffles ? rank(value) : fieldKind == STRING_FIELD ? field : value;
            order[record] = record;
        }
    }

    private int rank(int value) {
        int rank = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            rank ^= shuffleTable[value >>> (i * Byte.SIZE) & 0xFF] >> i;
        }
        return rank;
    }

    /**
     * A stable merge sort. DIV compares by a difference that can overflow, which is not a total order and makes the
     * JDK's sort throw.
     */
    private void sort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        watchdog.charge((to - from) * FUEL_PER_COMPARISON);
        System.arraycopy(order, from, spare, from, to - from);
        for (int at = from, left = from, right = middle; at < to; at++) {
            boolean takesLeft = right == to || (left < middle && !precedes(spare[right], spare[left]));
            order[at] = takesLeft ? spare[left++] : spare[right++];
        }
    }

    private boolean precedes(int record, int other) {
        int a = keys[descending ? other : record];
        int b = keys[descending ? record : other];
        return (keysAreStrings ? strings.compare(a, b) : a - b) < 0;
    }

    /** Permutes the records one field at a time, which needs no more scratch space than the keys. */
    private void permute(int address, int records, int recordCells) {
        int[] cells = memory.cells();
        watchdog.charge(records * recordCells);
        for (int column = address; records > 0 && column < address + recordCells; column++) {
            for (int record = 0; record < records; record++) {
                spare[record] = cells[column + order[record] * recordCells];
            }
            for (int record = 0; record < records; record++) {
                cells[column + record * recordCells] = spare[record];
            }
        }
        memory.changed(address, records * recordCells);
    }
}
