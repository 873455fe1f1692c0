package trece.vm.devices.library.heap;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.Arrays;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** A first-fit allocator for the top of memory. Its block list is outside the program's memory, safe from overruns. */
public final class Heap implements Stateful {
    private static final int MAX_BLOCKS = 256;

    /** DIV left a few spare cells around each block, and programs that overrun by one rely on them. */
    private static final int SLACK_CELLS = 4;

    private final int[] memoryCells;
    private final int heapStart;
    private final FaultHandler faults;
    private final Watchdog watchdog;

    // The blocks in use, in order of address.
    private final int[] starts = new int[MAX_BLOCKS];
    private final int[] ends = new int[MAX_BLOCKS];
    private int blocks;

    public Heap(MachineContext context) {
        memoryCells = context.memory().cells();
        heapStart = context.memory().map().heapStart();
        faults = context.faults();
        watchdog = context.watchdog();
    }

    @Builtin(
            name = "malloc",
            doc = "Allocates `cells` ints, filled with zeros, and returns their address.",
            origin = DIV2,
            needsHeap = true)
    public int malloc(int cells) {
        if (blocks == MAX_BLOCKS) {
            return faults.raise(DivError.NO_FREE_BLOCK, "the limit is " + MAX_BLOCKS);
        }
        if (cells < 1) {
            return faults.raise(DivError.BAD_MALLOC_SIZE, Integer.toString(cells));
        }
        for (int gap = 0; gap <= blocks; gap++) {
            int start = ((gap == 0 ? heapStart : ends[gap - 1]) + SLACK_CELLS) | 1;
            int limit = (gap == blocks ? memoryCells.length : starts[gap]) - SLACK_CELLS;
            if (cells <= limit - start) {
                watchdog.charge(cells / 4);
                insert(gap, start, start + cells);
                Arrays.fill(memoryCells, start, start + cells, 0);
                return start;
            }
        }
        return faults.raise(
                DivError.NO_MEMORY, "malloc(" + cells + ") in a heap of " + (memoryCells.length - heapStart));
    }

    @Builtin(name = "free", doc = "Frees a block from malloc, and returns 1.", origin = DIV2, preservesMemory = true)
    public int free(int address) {
        int block = Arrays.binarySearch(starts, 0, blocks, address);
        if (block < 0) {
            return faults.raise(DivError.BAD_FREE, Integer.toString(address));
        }
        blocks--;
        System.arraycopy(starts, block + 1, starts, block, blocks - block);
        System.arraycopy(ends, block + 1, ends, block, blocks - block);
        return 1;
    }

    /** Whether a range lies wholly below the heap or within one block, as DIV's file functions require. */
    public boolean isOwned(int address, long bytes) {
        if (address <= 0 || bytes < 0) {
            return false;
        }
        long end = address + (bytes + Integer.BYTES - 1) / Integer.BYTES;
        int found = Arrays.binarySearch(starts, 0, blocks, address);
        int block = found >= 0 ? found : -found - 2;
        return end <= (block < 0 ? heapStart : ends[block]);
    }

    private void insert(int block, int start, int end) {
        System.arraycopy(starts, block, starts, block + 1, blocks - block);
        System.arraycopy(ends, block, ends, block + 1, blocks - block);
        starts[block] = start;
        ends[block] = end;
        blocks++;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(blocks);
        for (int block = 0; block < blocks; block++) {
            out.putInt(starts[block]);
            out.putInt(ends[block]);
        }
    }

    @Override
    public void load(StateReader in) {
        blocks = in.getInt(0, MAX_BLOCKS);
        for (int block = 0; block < blocks; block++) {
            starts[block] = in.getInt(block == 0 ? heapStart : ends[block - 1], memoryCells.length);
            ends[block] = in.getInt(starts[block] + 1, memoryCells.length);
        }
    }
}
