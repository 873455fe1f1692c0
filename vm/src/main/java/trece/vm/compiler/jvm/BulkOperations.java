package trece.vm.compiler.jvm;

import java.util.Arrays;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;

/**
 * Makes the passes of a {@link BulkLoop} at once, with one bounds check and one charge of fuel.
 *
 * <p>Each operation returns how many passes it made. It makes none unless all their addresses lie in the heap or in the
 * given table, whose cells the compiler knows to hold nothing that the loop or the scheduler depends on. It stops short
 * of the pass at which the watchdog next checks its limit, so error 142 comes where it would have.
 */
public final class BulkOperations {
    private final int[] cells;
    private final int heapStart;
    private final Watchdog watchdog;

    public BulkOperations(Memory memory, Watchdog watchdog) {
        cells = memory.cells();
        heapStart = memory.map().heapStart();
        this.watchdog = watchdog;
    }

    /**
     * How many times a loop's test holds, or 0 if the step leads away from the bound or the distance overflows.
     *
     * @param direction 1 if the test holds below the bound, -1 if above
     * @param strict whether the test fails at the bound itself
     */
    public static int passes(int counter, int bound, int step, int direction, boolean strict) {
        long distance = ((long) bound - counter) * direction - (strict ? 1 : 0);
        int pace = step * direction;
        return distance < 0 || distance >= Integer.MAX_VALUE || pace <= 0 ? 0 : (int) distance / pace + 1;
    }

    public int fill(int passes, int to, int stride, int table, int tableCells, int value) {
        int count = Math.min(passes, watchdog.fuelBeforeCheck());
        if (!isWithin(count, to, stride, table, tableCells)) {
            return 0;
        }
        if (stride == 1) {
            Arrays.fill(cells, to, to + count, value);
        } else {
            for (int i = 0, at = to; i < count; i++, at += stride) {
                cells[at] = value;
            }
        }
        watchdog.charge(count);
        return count;
    }

    public int copy(
            int passes,
            int to,
            int toStride,
            int toTable,
            int toTableCells,
            int from,
            int fromStride,
            int fromTable,
            int fromTableCells) {
        int count = Math.min(passes, watchdog.fuelBeforeCheck());
        if (!isWithin(count, to, toStride, toTable, toTableCells)
                || !isWithin(count, from, fromStride, fromTable, fromTableCells)) {
            return 0;
        }
        // A loop that reads a cell after it has written it repeats values, which arraycopy does not.
        int lead = (to - from) * toStride;
        if (toStride == fromStride && Math.abs(toStride) == 1 && (lead <= 0 || lead >= count)) {
            int back = toStride < 0 ? count - 1 : 0;
            System.arraycopy(cells, from - back, cells, to - back, count);
        } else {
            for (int i = 0; i < count; i++) {
                cells[to + i * toStride] = cells[from + i * fromStride];
            }
        }
        watchdog.charge(count);
        return count;
    }

    private boolean isWithin(int count, int first, int stride, int table, int tableCells) {
        long last = first + (count - 1L) * stride;
        long low = Math.min(first, last);
        long high = Math.max(first, last);
        return count > 0 && ((low >= table && high < table + tableCells) || (low >= heapStart && high < cells.length));
    }
}
