package trece.vm.core.process;

import trece.vm.core.fault.Watchdog;

/**
 * Cheap calls between <i>discreet</i> routines: those that cannot suspend, and name nothing that would tell one process
 * from another. When one returns to another, its record is parked rather than removed, and the next call of the same
 * routine at that depth takes it over, resetting only the variables that the routine assigns. Parked records are removed
 * before anybody could notice them, so ids, slots and the contents of memory are just as if every call had been made in
 * full.
 */
public final class RecordCache {
    private final CallProtocol calls;
    private final ThinkerList thinkers;
    private final CallStack stack;
    private final Watchdog watchdog;
    private final int root;

    /** The thinkers of the calls made here, by depth. Those deeper than the stack are parked. */
    private final ThinkerSlot[] byDepth = new ThinkerSlot[CallStack.MAX_DEPTH + 1];

    /** The depth of the deepest parked record; no more than the stack's if there is none. */
    private int deepest;

    /** Records down to this depth may have been written to behind their routines' backs, so cannot be reused. */
    private int exposed;

    private boolean closed;

    RecordCache(CallProtocol calls, ThinkerList thinkers, Watchdog watchdog) {
        this.calls = calls;
        this.thinkers = thinkers;
        this.watchdog = watchdog;
        stack = thinkers.stack();
        root = thinkers.rootId();
    }

    /** As {@link CallProtocol#enter}, but the caller must then reset the variables that the routine assigns. */
    public ThinkerSlot enter(int routine) {
        int depth = stack.depth() + 1;
        if (depth > deepest || byDepth[depth].breed != routine) {
            return enterAfresh(routine, depth);
        }
        ThinkerSlot callee = byDepth[depth];
        watchdog.charge(thinkers.breed(routine).callLaps);
        callee.generation++;
        stack.push(callee.id);
        return callee;
    }

    /** As {@link CallProtocol#leave}. */
    public int leave(int outcome, ThinkerSlot callee, int routine) {
        int depth = stack.depth();
        if (depth <= exposed || closed) {
            exposed = depth - 1;
            return calls.leave(outcome, callee, routine);
        }
        deepest = Math.max(deepest, depth);
        stack.pop();
        return outcome == RoutineOutcome.RETURNED ? callee.value : callee.id;
    }

    /** A discreet routine is about to use an address that it has worked out, which could lie in a record. */
    public static int guard(int address, RecordCache recordCache) {
        if (address >= recordCache.root) {
            recordCache.clear();
            recordCache.exposed = recordCache.stack.depth();
        }
        return address;
    }

    /** Removes the parked records. */
    void clear() {
        for (; deepest > stack.depth(); deepest--) {
            thinkers.remove(byDepth[deepest]);
        }
        deepest = 0;
    }

    /** Forgets a frame that an error cut short. */
    void reset() {
        deepest = 0;
        exposed = 0;
    }

    /** Parks nothing from now on, as modules are watching every birth and death. */
    void close() {
        closed = true;
    }

    private ThinkerSlot enterAfresh(int routine, int depth) {
        clear();
        ThinkerSlot callee = calls.enter(routine);
        byDepth[depth] = callee;
        return callee;
    }
}
