package trece.vm.core.process;

import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/**
 * The calling convention between generated code and the scheduler: how a process starts, suspends, resumes and ends.
 *
 * <p><b>Calls.</b> Calling a PROCESS or a FUNCTION is a JVM call. The caller runs {@link #enter}, which takes a slot and
 * initialises its record; stores the arguments; runs the callee's method; and passes the {@link RoutineOutcome} to
 * {@link #leave}, which frees the slot unless the callee has suspended.
 *
 * <p><b>Suspending.</b> There are no threads or continuations. A routine suspends by storing a resume point in its
 * {@link ThinkerSlot} and returning {@link RoutineOutcome#SUSPENDED}. After each call that can suspend, the caller tests
 * {@link #isUnwinding} and, if it is set, suspends too. How far the JVM stack unwinds depends on the cause:
 *
 * <ul>
 *   <li>FRAME in a PROCESS: only that process. Its caller continues, with the process's id as the result.
 *   <li>FRAME in a FUNCTION: up to and including the nearest PROCESS. Each caller sleeps until its callee ends, and the
 *       scheduler resumes the function as a process of its own.
 *   <li>A busy wait on {@code key}: the whole stack. Each caller records its callee, and in the next frame
 *       {@link #resumeCall} rebuilds the chain from the outermost routine inward.
 * </ul>
 *
 * <p><b>Reused slots.</b> A process can be removed while it runs, and a new one can take its slot. See
 * {@link SlotReusedException}.
 */
public final class CallProtocol {
    /** DIV read keys by interrupt, so games poll without FRAME. This many calls of {@code key} end a frame. */
    private static final int POLLS_PER_FRAME = 100_000;

    private static final int WHOLE_FRAME_PERCENT = 100;

    private static final int FUEL_PER_TURN = 16;

    private static final int RUNNING = 0;
    private static final int AT_FRAME = 1;
    private static final int AT_PARTIAL_FRAME = 2;
    private static final int AT_KEY = 3;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final CallStack stack;
    private final RunQueue queue;
    private final RoutineRunner runner;
    private final FaultHandler faults;
    private final Watchdog watchdog;
    private final Hooks hooks;
    private final CallRecordPool recordPool;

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
            RoutineRunner runner,
            FaultHandler faults,
            Watchdog watchdog,
            Hooks hooks) {
        this.cells = memory.cells();
        this.thinkers = thinkers;
        this.stack = thinkers.stack();
        this.queue = queue;
        this.runner = runner;
        this.faults = faults;
        this.watchdog = watchdog;
        this.hooks = hooks;
        recordPool = new CallRecordPool(this, thinkers, memory.map());
    }

    public CallRecordPool recordPool() {
        return recordPool;
    }

    /** Starts a call: makes the callee's record, and makes it the running process. */
    public ThinkerSlot enter(int routine) {
        ProcessType processType = thinkers.processType(routine);
        watchdog.charge(processType.callFuel);
        return enterCharged(processType);
    }

    /** The rest of {@link #enter}, once the fuel is charged. */
    ThinkerSlot enterCharged(ProcessType processType) {
        checkDepth();
        ThinkerSlot callee = thinkers.create(processType);
        stack.push(callee.id);
        return callee;
    }

    /** Sets the privates again, after parameters that may have overrun them. */
    public void resetPrivates(ThinkerSlot thinker, int routine) {
        ProcessType processType = thinkers.processType(routine);
        int offset = processType.privatesOffset;
        System.arraycopy(
                processType.template, offset, cells, thinker.id + offset, processType.template.length - offset);
    }

    /** Called once the callee's parameters are stored, just before its body runs. */
    public void begin(ThinkerSlot callee) {
        if (watched) {
            hooks.processStarting(callee.id);
        }
    }

    /** Ends a call, and returns its value. */
    public int leave(int outcome, ThinkerSlot callee, int routine) {
        recordPool.evictCallees(callee);
        stack.pop();
        int value = outcome == RoutineOutcome.RETURNED ? callee.value : callee.id;
        if (outcome == RoutineOutcome.SUSPENDED) {
            suspendCallee(callee, routine);
        } else {
            thinkers.remove(callee);
        }
        return returnToCaller(value);
    }

    /** Ends a call whose routine was unwound by a {@link SlotReusedException}. */
    public int leaveReused(ThinkerSlot thinker) {
        resumeSlotOwner(thinker);
        return returnToCaller(thinker.id);
    }

    /** Whether modules are notified of each new process. */
    public boolean isWatched() {
        return watched;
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

    /** Resumes the call that a process was suspended in, and returns its value. */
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

    /** Suspends everything that is running until the next frame has taken its input. */
    public int awaitInput(ThinkerSlot thinker, int point) {
        thinker.point = point;
        unwinding = AT_KEY;
        return RoutineOutcome.SUSPENDED;
    }

    /** Executes {@code CLONE}: the copy will start at this resume point. */
    public void fork(ThinkerSlot original, int routine, int point) {
        ProcessType processType = thinkers.processType(routine);
        watchdog.charge(processType.callFuel);
        ThinkerSlot copy = thinkers.copy(original, processType);
        copy.point = point;
        thinkers.typeIndex().check(copy);
        queue.offer(copy);
    }

    /** If {@code frame_percent} is 100 or more, subtracts 100, skips the process in this frame and returns true. */
    boolean consumeFrameCredit(int id) {
        if (cells[id + Local.FRAME_PERCENT] < WHOLE_FRAME_PERCENT) {
            return false;
        }
        cells[id + Local.FRAME_PERCENT] -= WHOLE_FRAME_PERCENT;
        cells[id + Local.IS_EXECUTED] = 1;
        return true;
    }

    /** Runs a process from its resume point. Returns false if it stopped to wait for a key. */
    boolean resume(ThinkerSlot thinker) {
        int routine = thinker.typeIndex;
        int outcome;
        reenter(thinker);
        try {
            outcome = runner.run(routine, thinker, thinker.point);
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
    int spawn(ProcessType processType) {
        foreignFrames++;
        ThinkerSlot callee = enter(processType.index);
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
        polls = 0;
        foreignFrames = 0;
    }

    /** From now on, notifies the modules of each new process. */
    void watch() {
        watched = true;
    }

    private int suspend(ThinkerSlot thinker, int point, int reason) {
        watchdog.charge(FUEL_PER_TURN);
        thinker.point = point;
        resetScan(thinker);
        unwinding = reason;
        return RoutineOutcome.SUSPENDED;
    }

    private int runCallee(ThinkerSlot callee) {
        int routine = callee.typeIndex;
        int outcome;
        try {
            outcome = runner.run(routine, callee, callee.point);
        } catch (SlotReusedException e) {
            return leaveReused(callee);
        }
        return leave(outcome, callee, routine);
    }

    /** Pushes a process back on the stack. Its slot is free if it was removed while running and then waited for a key. */
    private void reenter(ThinkerSlot thinker) {
        stack.push(thinker.id);
        if (!thinker.inUse) {
            stack.markRemoved(thinker.id);
        }
    }

    private int returnToCaller(int value) {
        if (thinkers.isSlotReused(stack.depth())) {
            throw new SlotReusedException();
        }
        return value;
    }

    /** After a routine has lost its slot, resumes the process that owns the slot now. */
    private void resumeSlotOwner(ThinkerSlot thinker) {
        stack.pop();
        unwinding = RUNNING;
        if (thinkers.typeOf(thinker).kind != ProcessType.Kind.ENTITY) {
            foreignFrames++;
            resume(thinker);
            foreignFrames--;
        }
    }

    /** Whether the whole stack can suspend: each routine needs its own slot to store its resume point in. */
    private boolean canWait() {
        for (int level = stack.depth(); level > 0; level--) {
            if (thinkers.isSlotReused(level)) {
                return false;
            }
        }
        return foreignFrames == 0;
    }

    /** Whether the stack is unwinding for a key wait. If so, stores the routine in the slot again: other routines may have
     * used the slot of a process that was removed while running. */
    private boolean waitsForKey(ThinkerSlot thinker, int routine) {
        if (unwinding == AT_KEY) {
            thinker.typeIndex = routine;
        }
        return unwinding == AT_KEY;
    }

    private void suspendCallee(ThinkerSlot callee, int routine) {
        if (waitsForKey(callee, routine)) {
            return;
        }
        if (thinkers.processType(routine).kind == ProcessType.Kind.FUNCTION) {
            callee.callerId = stack.top();
            callee.callerGeneration = thinkers.generation(callee.callerId);
            queue.offer(callee);
        } else {
            endUnwind(callee);
        }
    }

    /** Stops unwinding at this process. A plain FRAME marks it as executed; after FRAME (percent) it may run again. */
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
