package trece.vm.core.process;

import trece.vm.core.memory.MemoryMap;

/**
 * A fast path for calls that reuses the callee's record instead of creating and removing it each time.
 *
 * <p>In DIV every call, even of a FUNCTION, takes a process slot, copies a record and links it into the process tree.
 * That work cannot be observed when both caller and callee are <i>non-escaping</i>: they cannot suspend, call no built-in,
 * and use no reserved field or family link. The compiler's escape analysis finds such routines. The record itself cannot
 * be left out: a free slot keeps its last contents, and games read them through the ids of dead processes.
 *
 * <p>When one such routine returns to another, its record stays in its slot, and the caller's slot keeps a link to it.
 * The caller's next call of the same routine follows the link, and resets only the variables that the routine assigns.
 * The links form a chain, one slot for each depth, so a recursion that has been this deep before costs little more than
 * its JVM calls. Cached records are removed before anything could see them: on an ordinary return, and when a computed
 * address may point into a record ({@link #guard}). Ids, slots, fuel and memory are therefore the same as with full
 * calls. Nothing is cached while modules watch processes.
 *
 * <p>Generated code passes this object and the call stack to static methods, because there they are constants to HotSpot,
 * which an instance's final fields are not.
 */
public final class CallRecordPool {
    private final CallProtocol calls;
    private final ThinkerList thinkers;
    private final CallStack stack;
    private final int root;
    private final int slotsEnd;

    CallRecordPool(CallProtocol calls, ThinkerList thinkers, MemoryMap map) {
        this.calls = calls;
        this.thinkers = thinkers;
        stack = thinkers.stack();
        root = map.root();
        slotsEnd = map.slotsEnd();
    }

    /**
     * As {@link CallProtocol#enter}, but generated code must charge the call's fuel before, and afterwards reset the
     * variables that the routine assigns.
     */
    public static ThinkerSlot enter(ThinkerSlot caller, int routine, CallStack stack, CallRecordPool cache) {
        ThinkerSlot callee = caller.cachedCallee;
        if (callee == null || callee.typeIndex != routine) {
            return cache.enterUncached(caller, routine);
        }
        callee.generation++;
        stack.setDepth(callee.cachedDepth);
        return callee;
    }

    /** As {@link CallProtocol#leave}. */
    public static int leave(int outcome, ThinkerSlot callee, CallStack stack, CallRecordPool cache) {
        int depth = callee.cachedDepth;
        if (depth == 0) {
            return cache.calls.leave(outcome, callee, callee.typeIndex);
        }
        stack.setDepth(depth - 1);
        return outcome == RoutineOutcome.RETURNED ? callee.value : callee.id;
    }

    /** Called before a non-escaping routine uses a computed address. Empties the cache if that could lie in a record. */
    public static int guard(int address, CallRecordPool recordPool) {
        if (address >= recordPool.root && address < recordPool.slotsEnd) {
            recordPool.stopCaching();
        }
        return address;
    }

    /** Removes the records that are cached for this caller's calls and for theirs, deepest first. */
    void evictCallees(ThinkerSlot caller) {
        ThinkerSlot callee = caller.cachedCallee;
        if (callee != null) {
            caller.cachedCallee = null;
            int last = callee.cachedDepth;
            for (ThinkerSlot next = callee.cachedCallee; next != null; next = next.cachedCallee) {
                last++;
            }
            for (int depth = last, first = callee.cachedDepth; depth >= first; depth--) {
                ThinkerSlot cached = slotAt(depth);
                cached.cachedCallee = null;
                cached.cachedDepth = 0;
                thinkers.remove(cached);
            }
        }
    }

    private ThinkerSlot enterUncached(ThinkerSlot caller, int routine) {
        evictCallees(caller);
        ThinkerSlot callee = calls.enterCharged(thinkers.processType(routine));
        caller.cachedCallee = callee;
        callee.cachedDepth = stack.depth();
        return callee;
    }

    /** The records of the calls in progress may now be written anywhere, so they end as ordinary calls do. */
    private void stopCaching() {
        int depth = stack.depth();
        ThinkerSlot running = slotAt(depth);
        evictCallees(running);
        while (running.cachedDepth != 0) {
            running.cachedDepth = 0;
            running = slotAt(--depth);
            running.cachedCallee = null;
        }
    }

    private ThinkerSlot slotAt(int depth) {
        return thinkers.thinker(stack.at(depth));
    }
}
