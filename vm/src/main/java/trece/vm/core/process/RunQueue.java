package trece.vm.core.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/**
 * Whose turn is next. DIV scans every record before each turn for the awake, not done process of highest priority. This
 * gives the same answer without the scan: processes are ranked once a frame, those that change later go into a heap, and
 * an entry that no longer agrees with its record is dropped when it comes up.
 */
final class RunQueue implements Memory.RecordWatcher {
    /** A write to more records than this is cheaper to catch up with later, should anybody ask. */
    private static final int WIDE_WRITE_RECORDS = 8;

    private static final int READ_AHEAD = 64;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final StableRadixSorter ranked = new StableRadixSorter();
    private int nextRank;

    /** A binary heap of {@link #entry} values, least first. */
    private long[] late = new long[64];

    private int lateCount;

    /** Too much has changed to keep track of: rank everybody again before the next turn. */
    private boolean stale;

    /** Keeps the JIT compiler from dropping the reads of {@link #readAhead}. */
    int readAheadSum;

    RunQueue(Memory memory, ThinkerList thinkers) {
        this.cells = memory.cells();
        this.thinkers = thinkers;
    }

    /** Empties the queue, for {@link #enlist} to fill in slot order and {@link #rank} to finish. */
    void clear() {
        ranked.clear();
        nextRank = 0;
        lateCount = 0;
        stale = false;
    }

    void enlist(int slot, int id) {
        if (isDue(id)) {
            ranked.add(cells[id + Local.PRIORITY], slot);
        }
    }

    void rank() {
        ranked.sort();
    }

    void invalidate() {
        stale = true;
    }

    /** Takes note of a process that may have become due, or changed its priority. */
    void offer(ThinkerSlot thinker) {
        if (stale || !isDue(thinker.id)) {
            return;
        }
        if (lateCount > 2 * thinkers.slotsEverUsed()) {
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
        while (nextRank < ranked.size() || lateCount > 0) {
            long entry = takeLeast();
            ThinkerSlot thinker = thinkers.at((int) entry);
            if (thinker.inUse
                    && isDue(thinker.id)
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
            thinkers.types().invalidate();
            return;
        }
        int slot = (from - thinkers.firstId()) / stride;
        for (; slot < thinkers.slotsEverUsed() && thinkers.at(slot).id < to; slot++) {
            ThinkerSlot thinker = thinkers.at(slot);
            int first = from - thinker.id;
            if (first <= Local.PROCESS_TYPE) {
                thinkers.types().check(thinker);
            }
            if (first <= Local.PRIORITY) {
                offer(thinker);
            }
        }
    }

    private boolean isDue(int id) {
        return cells[id + Local.STATUS] == ProcessStatus.AWAKE
                && cells[id + Local.IS_EXECUTED] == 0
                && cells[id + Local.PRIORITY] != Integer.MIN_VALUE;
    }

    private void rebuild() {
        clear();
        for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
            enlist(slot, thinkers.at(slot).id);
        }
        rank();
    }

    /** Orders by falling priority, then by rising slot. */
    private static long entry(int priority, int slot) {
        return (long) ~priority << 32 | slot;
    }

    private long takeLeast() {
        if (nextRank < ranked.size()) {
            long entry = entry(ranked.key(nextRank), ranked.item(nextRank));
            if (lateCount == 0 || entry <= late[0]) {
                if (nextRank++ % READ_AHEAD == 0) {
                    readAhead();
                }
                return entry;
            }
        }
        return pop();
    }

    /** By priority the records lie scattered. Read in one tight loop, a batch of them misses the cache side by side. */
    private void readAhead() {
        int sum = 0;
        for (int rank = nextRank; rank < Math.min(nextRank + READ_AHEAD, ranked.size()); rank++) {
            int slot = ranked.item(rank);
            int id = thinkers.firstId() + slot * thinkers.stride();
            sum += thinkers.at(slot).point
                    + cells[id]
                    + cells[id + Local.FRAME_PERCENT]
                    + cells[id + Local.X]
                    + cells[id + Local.COUNT];
        }
        readAheadSum += sum;
    }

    private void push(long entry) {
        if (lateCount == late.length) {
            late = Arrays.copyOf(late, lateCount * 2);
        }
        int at = lateCount++;
        for (; at > 0 && late[(at - 1) / 2] > entry; at = (at - 1) / 2) {
            late[at] = late[(at - 1) / 2];
        }
        late[at] = entry;
    }

    private long pop() {
        long least = late[0];
        long last = late[--lateCount];
        int at = 0;
        for (int child = 1; child < lateCount; child = 2 * at + 1) {
            if (child + 1 < lateCount && late[child + 1] < late[child]) {
                child++;
            }
            if (last <= late[child]) {
                break;
            }
            late[at] = late[child];
            at = child;
        }
        late[at] = last;
        return least;
    }
}
