package trece.vm.core.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/**
 * The priority queue of runnable processes. Before each turn, DIV scans every record for the process of highest priority
 * that is awake and not yet executed. This class gives the same order without the scan: processes are sorted once a
 * frame, those that change later go into a heap, and an entry that no longer matches its record is dropped when it is
 * taken.
 */
final class RunQueue implements Memory.RecordWatcher {
    /** After a write to more records than this, rebuilding the queue is cheaper than updating it. */
    private static final int WIDE_WRITE_RECORDS = 8;

    private static final int PREFETCH_BATCH = 64;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final StableRadixSorter sorted = new StableRadixSorter();
    private int nextRank;

    /** A binary heap of {@link #entry} values, least first. */
    private long[] heap = new long[64];

    private int heapSize;

    /** Whether the queue must be rebuilt before the next turn. */
    private boolean stale;

    /** Keeps the JIT compiler from dropping the reads of {@link #prefetch}. */
    int prefetchSum;

    RunQueue(Memory memory, ThinkerList thinkers) {
        this.cells = memory.cells();
        this.thinkers = thinkers;
    }

    /** Empties the queue, for {@link #add} to fill in slot order and {@link #sort} to finish. */
    void clear() {
        sorted.clear();
        nextRank = 0;
        heapSize = 0;
        stale = false;
    }

    void add(int slot, int id) {
        if (isRunnable(id)) {
            sorted.add(cells[id + Local.PRIORITY], slot);
        }
    }

    void sort() {
        sorted.sort();
    }

    void invalidate() {
        stale = true;
    }

    /** Adds a process that may have become runnable, or changed its priority. */
    void offer(ThinkerSlot thinker) {
        if (stale || !isRunnable(thinker.id)) {
            return;
        }
        if (heapSize > 2 * thinkers.slotsEverUsed()) {
            stale = true;
        } else {
            push(entry(cells[thinker.id + Local.PRIORITY], thinker.slot));
        }
    }

    /** The next to run, or null if all are done. */
    @Nullable
    ThinkerSlot take() {
        if (stale) {
            rebuild();
        }
        while (nextRank < sorted.size() || heapSize > 0) {
            long entry = takeLeast();
            ThinkerSlot thinker = thinkers.at((int) entry);
            if (thinker.inUse
                    && isRunnable(thinker.id)
                    && entry == entry(cells[thinker.id + Local.PRIORITY], thinker.slot)) {
                return thinker;
            }
        }
        return null;
    }

    @Override
    public void written(int from, int to) {
        int stride = thinkers.stride();
        if (to - from > WIDE_WRITE_RECORDS * stride) {
            stale = true;
            thinkers.typeIndex().invalidate();
            return;
        }
        int slot = (from - thinkers.firstId()) / stride;
        for (; slot < thinkers.slotsEverUsed() && thinkers.at(slot).id < to; slot++) {
            ThinkerSlot thinker = thinkers.at(slot);
            int first = from - thinker.id;
            if (first <= Local.PROCESS_TYPE) {
                thinkers.typeIndex().check(thinker);
            }
            if (first <= Local.PRIORITY) {
                offer(thinker);
            }
        }
    }

    private boolean isRunnable(int id) {
        return cells[id + Local.STATUS] == ProcessStatus.AWAKE
                && cells[id + Local.IS_EXECUTED] == 0
                && cells[id + Local.PRIORITY] != Integer.MIN_VALUE;
    }

    private void rebuild() {
        clear();
        for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
            add(slot, thinkers.at(slot).id);
        }
        sort();
    }

    /** Orders by falling priority, then by rising slot. */
    private static long entry(int priority, int slot) {
        return (long) ~priority << 32 | slot;
    }

    private long takeLeast() {
        if (nextRank < sorted.size()) {
            long entry = entry(sorted.key(nextRank), sorted.item(nextRank));
            if (heapSize == 0 || entry <= heap[0]) {
                if (nextRank++ % PREFETCH_BATCH == 0) {
                    prefetch();
                }
                return entry;
            }
        }
        return pop();
    }

    /** Loads the next batch of records into the CPU cache. In priority order they are scattered in memory, and reading them
     * in one tight loop lets the cache misses overlap. */
    private void prefetch() {
        int sum = 0;
        for (int rank = nextRank; rank < Math.min(nextRank + PREFETCH_BATCH, sorted.size()); rank++) {
            int slot = sorted.item(rank);
            int id = thinkers.firstId() + slot * thinkers.stride();
            sum += thinkers.at(slot).point
                    + cells[id]
                    + cells[id + Local.FRAME_PERCENT]
                    + cells[id + Local.X]
                    + cells[id + Local.COUNT];
        }
        prefetchSum += sum;
    }

    private void push(long entry) {
        if (heapSize == heap.length) {
            heap = Arrays.copyOf(heap, heapSize * 2);
        }
        int at = heapSize++;
        for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    private long pop() {
        long least = heap[0];
        long last = heap[--heapSize];
        int at = 0;
        for (int child = 1; child < heapSize; child = 2 * at + 1) {
            if (child + 1 < heapSize && heap[child + 1] < heap[child]) {
                child++;
            }
            if (last <= heap[child]) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = last;
        return least;
    }
}
