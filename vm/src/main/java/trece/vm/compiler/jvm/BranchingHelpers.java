package trece.vm.compiler.jvm;

import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;

/**
 * The operations that need a branch. Generated code calls them rather than branch in mid-expression, which keeps its
 * operand stack empty at every label; HotSpot inlines them again.
 */
public final class BranchingHelpers {
    private final Memory memory;
    private final FaultHandler faults;
    private final Watchdog watchdog;

    public BranchingHelpers(Memory memory, FaultHandler faults, Watchdog watchdog) {
        this.memory = memory;
        this.faults = faults;
        this.watchdog = watchdog;
    }

    /** As {@link Memory#read}, but the array is a constant to the caller, so the check of its length is free. */
    public static int read(int address, int[] cells, Memory memory) {
        return address >= 0 && address < cells.length ? cells[address] : memory.outside(address);
    }

    public static boolean isIndex(int index, int length) {
        return index >= 0 && index < length;
    }

    public static int equal(int a, int b) {
        return a == b ? 1 : 0;
    }

    public static int notEqual(int a, int b) {
        return a != b ? 1 : 0;
    }

    public static int less(int a, int b) {
        return a < b ? 1 : 0;
    }

    public static int greater(int a, int b) {
        return a > b ? 1 : 0;
    }

    public static int lessOrEqual(int a, int b) {
        return a <= b ? 1 : 0;
    }

    public static int greaterOrEqual(int a, int b) {
        return a >= b ? 1 : 0;
    }

    public static int divide(int a, int b, FaultHandler faults) {
        return b != 0 ? a / b : faults.raise(DivError.DIVISION_BY_ZERO);
    }

    public static int remainder(int a, int b, FaultHandler faults) {
        return b != 0 ? a % b : faults.raise(DivError.DIVISION_BY_ZERO);
    }

    /** Stores a character in a string, first padding the string with spaces up to the index. */
    public void writeCharacter(int string, int index, int value) {
        int last = string + (int) ((index + 1L) >> 2);
        if (!memory.contains(string, 1) || !memory.contains(last, 1)) {
            faults.raise(DivError.OUTSIDE_MEMORY, "character " + index + " of the string at " + string);
            return;
        }
        int length = memory.stringLength(string);
        watchdog.charge(Math.max(length, index) >> 2);
        if (index >= length) {
            for (int i = length; i < index; i++) {
                memory.writeByte(string, i, ' ');
            }
            memory.writeByte(string, index + 1, 0);
        }
        memory.writeByte(string, index, value);
    }
}
