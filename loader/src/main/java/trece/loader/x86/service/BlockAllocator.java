package trece.loader.x86.service;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import trece.loader.x86.memory.Ram;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** {@code div_malloc} and {@code div_free}, by first fit. The lists of blocks are outside RAM, safe from overruns. */
public final class BlockAllocator implements Stateful {
    private static final int ALIGNMENT = 8;

    /** Follows each block, where DIV's allocator had a header, so that a small overrun harms no other block. */
    private static final int GAP_BYTES = 8;

    public static final int HEAP_BYTES = (32 << 20) + GAP_BYTES;

    private static final int FUEL_PER_BLOCK = 20;

    private final Ram ram;
    private final int start;
    private final FuelMeter watchdog;

    // Sizes by address. No two free ranges touch.
    private final NavigableMap<Integer, Integer> used = new TreeMap<>();
    private final NavigableMap<Integer, Integer> free = new TreeMap<>();

    public BlockAllocator(Ram ram, int start, FuelMeter watchdog) {
        this.ram = ram;
        this.start = start;
        this.watchdog = watchdog;
        free.put(start, HEAP_BYTES);
    }

    /** A block of zeros; 0 if the size, which is unsigned, is 0 or there is no room. */
    public int allocate(int bytes) {
        if (bytes <= 0 || bytes > HEAP_BYTES) {
            return 0;
        }
        int size = ((bytes + ALIGNMENT - 1) & -ALIGNMENT) + GAP_BYTES;
        for (Map.Entry<Integer, Integer> range : free.entrySet()) {
            watchdog.charge(FUEL_PER_BLOCK);
            if (range.getValue() >= size) {
                int address = range.getKey();
                watchdog.charge(size / ALIGNMENT);
                take(address, size);
                ram.clear(address, size);
                return address;
            }
        }
        return 0;
    }

    /** Ignores an address that is not a block's. */
    public void free(int block) {
        watchdog.charge(FUEL_PER_BLOCK);
        Integer size = used.remove(block);
        if (size == null) {
            return;
        }
        int end = block + size + Objects.requireNonNullElse(free.remove(block + size), 0);
        Map.Entry<Integer, Integer> before = free.lowerEntry(block);
        int first = before != null && before.getKey() + before.getValue() == block ? before.getKey() : block;
        free.put(first, end - first);
    }

    /** Marks a range as used, which lies within a free one. */
    private void take(int address, int size) {
        Map.Entry<Integer, Integer> range = Objects.requireNonNull(free.floorEntry(address));
        int end = range.getKey() + range.getValue();
        free.remove(range.getKey());
        if (range.getKey() < address) {
            free.put(range.getKey(), address - range.getKey());
        }
        if (address + size < end) {
            free.put(address + size, end - address - size);
        }
        used.put(address, size);
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(used.size());
        used.forEach((address, size) -> {
            out.putInt(address);
            out.putInt(size);
        });
    }

    @Override
    public void load(StateReader in) {
        used.clear();
        free.clear();
        free.put(start, HEAP_BYTES);
        int lowest = start;
        for (int count = in.getLength(2 * Integer.BYTES); count > 0; count--) {
            int address = in.getInt(lowest, start + HEAP_BYTES);
            int size = in.getInt(1, start + HEAP_BYTES - address);
            take(address, size);
            lowest = address + size;
        }
    }
}
