package trece.vm.core.process;

import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/**
 * What generated code calls to start, suspend and end processes.
 *
 * <p>A call is a JVM call. To suspend, a process notes its resume point and returns {@link RoutineOutcome#SUSPENDED}. If that
 * concerns its caller too, {@link #isUnwinding} tells the caller to do the same, and so on down the stack: as far as the
 * first PROCESS for a FRAME in a function, and all the way when the console waits for a key.
 */
public final class CallProtocol {
    /** DIV read keys by interrupt, so games poll without FRAME. So many calls of {@code key} make a frame. */
    private static final int POLLS_PER_FRAME = 100_000;

    private static final int WHOLE_FRAME_PERCENT = 100;

    private static final int LAPS_PER_TURN = 16;

    private static final int RUNNING = 0;
    private static final int AT_FRAME = 1;
    private static final int AT_PARTIAL_FRAME = 2;
    private static final int AT_KEY = 3;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final CallStack stack;
    private final RunQueue queue;
    private final RoutineRunner code;
    private final FaultHandler faults;
    private final Watchdog watchdog;
    private final Hooks hooks;
    private final RecordCache recordCache;

    /** Why the stack is being unwound, or {@link #RUNNING}. */
    private int unwinding = RUNNING;

    private int polls;

    /** How many built-ins and modules are on the stack. They cannot be suspended. */
    private int foreignFrames;

    private boolean watched;

    CallProtocol(
            Memory memory,
            ThinkerList thinkers,
            RunQueue queue,
            RoutineRunner code,
            FaultHandler faults,
            Watchdog watchdog,
            Hooks hooks) {
        this.cells = memory.cells();
        this.thinkers = thinkers;
        this.stack = thinkers.stack();
        this.queue = queue;
        this.code = code;
        this.faults = faults;
        this.watchdog = watchdog;
        this.hooks = hooks;
        recordCache = new RecordCache(this, thinkers, watchdog);
    }

    public RecordCache recordCache() {
        return recordCache;
    }

    /** Starts a call: makes the callee's record, and makes it the running process. */
    public ThinkerSlot enter(int routine) {
        ProcessType breed = thinkers.breed(routine);
        watchdog.charge(breed.callLaps);
        checkDepth();
        ThinkerSlot callee = thinkers.create(breed);
        stack.push(callee.id);
        return callee;
    }

    /** Sets the privates again, after parameters that may have overrun them. */
    public void resetPrivates(ThinkerSlot thinker, int routine) {
        ProcessType breed = thinkers.breed(routine);
        int offset = breed.privatesOffset;
        System.arraycopy(breed.record, offset, cells, thinker.id + offset, breed.record.length - offset);
    }

    /** The callee has its parameters and is about to run. */
    public void begin(ThinkerSlot callee) {
        if (watched) {
            hooks.processStarting(callee.id);
        }
    }

    /** Ends a call, and returns its value. */
    public int leave(int outcome, ThinkerSlot callee, int routine) {
        recordCache.clear();
        stack.pop();
        int value = outcome == RoutineOutcome.RETURNED ? callee.value : callee.id;
        if (outcome == RoutineOutcome.SUSPENDED) {
            suspendCallee(callee, routine);
        } else {
            thinkers.remove(callee);
        }
        return returnToCaller(value);
    }

    /** Ends a call whose routine was {@link SlotReusedException}. */
    public int leaveReused(ThinkerSlot thinker) {
        resumeSlotOwner(thinker);
        return returnToCaller(thinker.id);
    }

    /** Whether the call that has just returned suspends its caller too. */
    public boolean isUnwinding() {
        return unwinding != RUNNING;
    }

    /** Suspends a caller in its call of {@code calleeId}. */
    public int suspendInCall(int calleeId, ThinkerSlot caller, int point) {
        caller.point = point;
        if (unwinding == AT_KEY) {
            caller.calleeId = calleeId;
        } else {
            caller.value = calleeId;
            resetScan(caller);
            if (caller.inUse) {
                cells[caller.id + Local.STATUS] = ProcessStatus.ASLEEP;
            }
        }
        return RoutineOutcome.SUSPENDED;
    }

    /** Goes on with the call that a process was suspended in, and returns its value. */
    public int resumeCall(ThinkerSlot caller) {
        int calleeId = caller.calleeId;
        caller.calleeId = 0;
        if (!thinkers.isSlot(calleeId)) {
            return caller.value;
        }
        ThinkerSlot callee = thinkers.thinker(calleeId);
        checkDepth();
        reenter(callee);
        return runCallee(callee);
    }

    /** Executes {@code FRAME}. */
    public int frame(ThinkerSlot thinker, int point) {
        return suspend(thinker, point, AT_FRAME);
    }

    /** Executes {@code FRAME (percent)}. */
    public int frame(int percent, ThinkerSlot thinker, int point) {
        cells[thinker.id + Local.FRAME_PERCENT] += percent;
        consumeFrameCredit(thinker.id);
        return suspend(thinker, point, AT_PARTIAL_FRAME);
    }

    /** Counts a call of {@code key}, and tells whether the input should advance before it. */
    public boolean pollsTooOften() {
        return ++polls >= POLLS_PER_FRAME && canWait();
    }

    /** Suspends everything that is running until the next frame's input is in. */
    public int awaitInput(ThinkerSlot thinker, int point) {
        thinker.point = point;
        unwinding = AT_KEY;
        return RoutineOutcome.SUSPENDED;
    }

    /** Executes {@code CLONE}: the copy will start at this resume point. */
    public void fork(ThinkerSlot original, int routine, int point) {
        ProcessType breed = thinkers.breed(routine);
        watchdog.charge(breed.callLaps);
        ThinkerSlot copy = thinkers.copy(original, breed);
        copy.point = point;
        thinkers.types().check(copy);
        queue.offer(copy);
    }

    /** If the process's account holds a whole frame, spends it on sitting this one out, and returns true. */
    boolean consumeFrameCredit(int id) {
        if (cells[id + Local.FRAME_PERCENT] < WHOLE_FRAME_PERCENT) {
            return false;
        }
        cells[id + Local.FRAME_PERCENT] -= WHOLE_FRAME_PERCENT;
        cells[id + Local.IS_EXECUTED] = 1;
        return true;
    }

    /** Gives a process its turn. Returns false if the turn was cut short to wait for a key. */
    boolean resume(ThinkerSlot thinker) {
        int routine = thinker.breed;
        int outcome;
        reenter(thinker);
        try {
            outcome = code.run(routine, thinker, thinker.point);
        } catch (SlotReusedException e) {
            resumeSlotOwner(thinker);
            return true;
        }
        stack.pop();
        if (outcome != RoutineOutcome.SUSPENDED) {
            finish(thinker, outcome);
        } else if (!waitsForKey(thinker, routine)) {
            endUnwind(thinker);
        }
        return unwinding != AT_KEY;
    }

    /** Calls a process that has no parameters on behalf of a built-in, and returns its id. */
    int spawn(ProcessType breed) {
        foreignFrames++;
        ThinkerSlot callee = enter(breed.index);
        begin(callee);
        try {
            runCallee(callee);
        } finally {
            foreignFrames--;
        }
        return callee.id;
    }

    void checkDepth() {
        if (stack.isFull()) {
            throw faults.fatal(DivError.CALLS_TOO_DEEP, "the limit is " + CallStack.MAX_DEPTH);
        }
    }

    void startFrame() {
        unwinding = RUNNING;
        recordCache.reset();
        polls = 0;
        foreignFrames = 0;
    }

    /** From now on, tells the modules of each birth. */
    void watch() {
        watched = true;
        recordCache.close();
    }

    private int suspend(ThinkerSlot thinker, int point, int reason) {
        watchdog.charge(LAPS_PER_TURN);
        thinker.point = point;
        resetScan(thinker);
        unwinding = reason;
        return RoutineOutcome.SUSPENDED;
    }

    private int runCallee(ThinkerSlot callee) {
        int routine = callee.breed;
        int outcome;
        try {
            outcome = code.run(routine, callee, callee.point);
        } catch (SlotReusedException e) {
            return leaveReused(callee);
        }
        return leave(outcome, callee, routine);
    }

    /** Puts a process back on the stack. It is no longer in use if it was swept away before it came to wait for a key. */
    private void reenter(ThinkerSlot thinker) {
        stack.push(thinker.id);
        if (!thinker.inUse) {
            stack.markRemoved(thinker.id);
        }
    }

    private int returnToCaller(int value) {
        if (thinkers.isDisplaced(stack.depth())) {
            throw new SlotReusedException();
        }
        return value;
    }

    /** Gives the rest of a displaced routine's turn to the process that now has its slot. */
    private void resumeSlotOwner(ThinkerSlot thinker) {
        stack.pop();
        unwinding = RUNNING;
        if (thinkers.breedOf(thinker).kind != ProcessType.Kind.ENTITY) {
            foreignFrames++;
            resume(thinker);
            foreignFrames--;
        }
    }

    /** Every routine on the stack needs a thinker of its own to keep its resume point in. */
    private boolean canWait() {
        for (int level = stack.depth(); level > 0; level--) {
            if (thinkers.isDisplaced(level)) {
                return false;
            }
        }
        return foreignFrames == 0;
    }

    /** If that is why the stack is unwinding, notes the routine too: a swept process may have lent its slot to others. */
    private boolean waitsForKey(ThinkerSlot thinker, int routine) {
        if (unwinding == AT_KEY) {
            thinker.breed = routine;
        }
        return unwinding == AT_KEY;
    }

    private void suspendCallee(ThinkerSlot callee, int routine) {
        if (waitsForKey(callee, routine)) {
            return;
        }
        if (thinkers.breed(routine).kind == ProcessType.Kind.FUNCTION) {
            callee.callerId = stack.top();
            callee.callerGeneration = thinkers.generation(callee.callerId);
            queue.offer(callee);
        } else {
            endUnwind(callee);
        }
    }

    /** The unwinding for a FRAME ends at this process, which is the one that a plain FRAME marks as done. */
    private void endUnwind(ThinkerSlot thinker) {
        if (unwinding == AT_FRAME) {
            cells[thinker.id + Local.IS_EXECUTED] = 1;
        } else {
            queue.offer(thinker);
        }
        unwinding = RUNNING;
    }

    /** Ends a process that had suspended. A function's value goes to whichever call its caller is now in. */
    private void finish(ThinkerSlot thinker, int outcome) {
        int callerId = thinker.callerId;
        if (outcome == RoutineOutcome.RETURNED
                && thinkers.isSlot(callerId)
                && thinkers.generation(callerId) == thinker.callerGeneration) {
            thinkers.thinker(callerId).value = thinker.value;
        }
        thinkers.remove(thinker);
    }

    void resetScan(ThinkerSlot thinker) {
        cells[thinker.id + Local.ID_SCAN] = 0;
        cells[thinker.id + Local.TYPE_SCAN] = 0;
    }
}
