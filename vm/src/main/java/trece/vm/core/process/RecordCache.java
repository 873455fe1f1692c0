package trece.vm.core.process;

import trece.vm.core.fault.Watchdog;

/**
 * A fast path for calls that reuses the callee's record instead of creating and removing it each time.
 *
 * <p>In DIV every call, even of a FUNCTION, takes a process slot, copies a record and links it into the process tree.
 * That work cannot be observed when both caller and callee are <i>non-escaping</i>: they cannot suspend, call no built-in,
 * and use no reserved field or family link. The compiler's escape analysis finds such routines.
 *
 * <p>When one of them returns to another, its record stays in its slot, cached by call depth. The next call of the same
 * routine at that depth takes the record over, and resets only the variables that the routine assigns. Cached records are
 * removed before anything could see them: on an ordinary return, and when a computed address may point into a record
 * ({@link #guard}). Ids, slots and memory are therefore the same as with full calls.
 */
public final class RecordCache {
    private final CallProtocol calls;
    private final ThinkerList thinkers;
    private final CallStack stack;
    private final Watchdog watchdog;
    private final int root;

    /** The slots of the calls made through this class, by depth. Those deeper than the stack are cached. */
    private final ThinkerSlot[] byDepth = new ThinkerSlot[CallStack.MAX_DEPTH + 1];

    /** The depth of the deepest cached record; at most the stack's depth if none is cached. */
    private int deepest;

    /** Records down to this depth may have been written through a computed address, so they cannot be cached. */
    private int exposed;

    private boolean disabled;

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
        if (depth > deepest || byDepth[depth].typeIndex != routine) {
            return enterUncached(routine, depth);
        }
        ThinkerSlot callee = byDepth[depth];
        watchdog.charge(thinkers.processType(routine).callFuel);
        callee.generation++;
        stack.push(callee.id);
        return callee;
    }

    /** As {@link CallProtocol#leave}. */
    public int leave(int outcome, ThinkerSlot callee, int routine) {
        int depth = stack.depth();
        if (depth <= exposed || disabled) {
            exposed = depth - 1;
            return calls.leave(outcome, callee, routine);
        }
        deepest = Math.max(deepest, depth);
        stack.pop();
        return outcome == RoutineOutcome.RETURNED ? callee.value : callee.id;
    }

    /** Called before a non-escaping routine uses a computed address. Empties the cache if that could lie in a record. */
    public static int guard(int address, RecordCache recordCache) {
        if (address >= recordCache.root) {
            recordCache.clear();
            recordCache.exposed = recordCache.stack.depth();
        }
        return address;
    }

    /** Removes the cached records. */
    void clear() {
        for (; deepest > stack.depth(); deepest--) {
            thinkers.remove(byDepth[deepest]);
        }
        deepest = 0;
    }

    /** Discards what is left from a frame that an error stopped. */
    void reset() {
        deepest = 0;
        exposed = 0;
    }

    /** Caches nothing from now on, because modules observe every creation and removal. */
    void disable() {
        disabled = true;
    }

    private ThinkerSlot enterUncached(int routine, int depth) {
        clear();
        ThinkerSlot callee = calls.enter(routine);
        byDepth[depth] = callee;
        return callee;
    }
}
