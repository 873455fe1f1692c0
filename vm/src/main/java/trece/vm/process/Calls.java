package trece.vm.process;

import trece.vm.fault.DivError;
import trece.vm.fault.Faults;
import trece.vm.fault.Watchdog;
import trece.vm.hook.Hooks;
import trece.vm.memory.Local;
import trece.vm.memory.Memory;

/**
 * What generated code calls to start, suspend and end processes.
 *
 * <p>A call is a JVM call. To suspend, a process notes its resume point and returns {@link Outcome#SUSPENDED}. If that
 * concerns its caller too, {@link #isUnwinding} tells the caller to do the same, and so on down the stack: as far as the
 * first PROCESS for a FRAME in a function, and all the way when the console waits for a key.
 */
public final class Calls {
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
    private final Code code;
    private final Faults faults;
    private final Watchdog watchdog;
    private final Hooks hooks;
    private final Parking parking;

    /** Why the stack is being unwound, or {@link #RUNNING}. */
    private int unwinding = RUNNING;

    private int polls;

    /** How many built-ins and modules are on the stack. They cannot be suspended. */
    private int foreignFrames;

    private boolean watched;

    Calls(
            Memory memory,
            ThinkerList thinkers,
            RunQueue queue,
            Code code,
            Faults faults,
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
        parking = new Parking(this, thinkers, watchdog);
    }

    public Parking parking() {
        return parking;
    }

    /** Starts a call: makes the callee's record, and makes it the running process. */
    public Thinker enter(int routine) {
        Breed breed = thinkers.breed(routine);
        watchdog.charge(breed.callLaps);
        checkDepth();
        Thinker callee = thinkers.create(breed);
        stack.push(callee.id);
        return callee;
    }

    /** Sets the privates again, after parameters that may have overrun them. */
    public void resetPrivates(Thinker thinker, int routine) {
        Breed breed = thinkers.breed(routine);
        int offset = breed.privatesOffset;
        System.arraycopy(breed.record, offset, cells, thinker.id + offset, breed.record.length - offset);
    }

    /** The callee has its parameters and is about to run. */
    public void begin(Thinker callee) {
        if (watched) {
            hooks.processStarting(callee.id);
        }
    }

    /** Ends a call, and returns its value. */
    public int leave(int outcome, Thinker callee, int routine) {
        parking.clear();
        stack.pop();
        int value = outcome == Outcome.RETURNED ? callee.value : callee.id;
        if (outcome == Outcome.SUSPENDED) {
            suspendCallee(callee, routine);
        } else {
            thinkers.remove(callee);
        }
        return returnToCaller(value);
    }

    /** Ends a call whose routine was {@link Displaced}. */
    public int abandon(Thinker thinker) {
        handOver(thinker);
        return returnToCaller(thinker.id);
    }

    /** Whether the call that has just returned suspends its caller too. */
    public boolean isUnwinding() {
        return unwinding != RUNNING;
    }

    /** Suspends a caller in its call of {@code calleeId}. */
    public int suspendInCall(int calleeId, Thinker caller, int point) {
        caller.point = point;
        if (unwinding == AT_KEY) {
            caller.calleeId = calleeId;
        } else {
            caller.value = calleeId;
            resetScan(caller);
            if (caller.inUse) {
                cells[caller.id + Local.STATUS] = Status.ASLEEP;
            }
        }
        return Outcome.SUSPENDED;
    }

    /** Goes on with the call that a process was suspended in, and returns its value. */
    public int rejoin(Thinker caller) {
        int calleeId = caller.calleeId;
        caller.calleeId = 0;
        if (!thinkers.isSlot(calleeId)) {
            return caller.value;
        }
        Thinker callee = thinkers.thinker(calleeId);
        checkDepth();
        reenter(callee);
        return runCallee(callee);
    }

    /** Executes {@code FRAME}. */
    public int frame(Thinker thinker, int point) {
        return suspend(thinker, point, AT_FRAME);
    }

    /** Executes {@code FRAME (percent)}. */
    public int frame(int percent, Thinker thinker, int point) {
        cells[thinker.id + Local.FRAME_PERCENT] += percent;
        payForFrame(thinker.id);
        return suspend(thinker, point, AT_PARTIAL_FRAME);
    }

    /** Counts a call of {@code key}, and tells whether the input should advance before it. */
    public boolean pollsTooOften() {
        return ++polls >= POLLS_PER_FRAME && canWait();
    }

    /** Suspends everything that is running until the next frame's input is in. */
    public int awaitInput(Thinker thinker, int point) {
        thinker.point = point;
        unwinding = AT_KEY;
        return Outcome.SUSPENDED;
    }

    /** Executes {@code CLONE}: the copy will start at this resume point. */
    public void fork(Thinker original, int routine, int point) {
        Breed breed = thinkers.breed(routine);
        watchdog.charge(breed.callLaps);
        Thinker copy = thinkers.copy(original, breed);
        copy.point = point;
        thinkers.types().check(copy);
        queue.offer(copy);
    }

    /** If the process's account holds a whole frame, spends it on sitting this one out, and returns true. */
    boolean payForFrame(int id) {
        if (cells[id + Local.FRAME_PERCENT] < WHOLE_FRAME_PERCENT) {
            return false;
        }
        cells[id + Local.FRAME_PERCENT] -= WHOLE_FRAME_PERCENT;
        cells[id + Local.IS_EXECUTED] = 1;
        return true;
    }

    /** Gives a process its turn. Returns false if the turn was cut short to wait for a key. */
    boolean resume(Thinker thinker) {
        int routine = thinker.breed;
        int outcome;
        reenter(thinker);
        try {
            outcome = code.run(routine, thinker, thinker.point);
        } catch (Displaced e) {
            handOver(thinker);
            return true;
        }
        stack.pop();
        if (outcome != Outcome.SUSPENDED) {
            finish(thinker, outcome);
        } else if (!waitsForKey(thinker, routine)) {
            settle(thinker);
        }
        return unwinding != AT_KEY;
    }

    /** Calls a process that has no parameters on behalf of a built-in, and returns its id. */
    int spawn(Breed breed) {
        foreignFrames++;
        Thinker callee = enter(breed.index);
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
        parking.reset();
        polls = 0;
        foreignFrames = 0;
    }

    /** From now on, tells the modules of each birth. */
    void watch() {
        watched = true;
        parking.close();
    }

    private int suspend(Thinker thinker, int point, int reason) {
        watchdog.charge(LAPS_PER_TURN);
        thinker.point = point;
        resetScan(thinker);
        unwinding = reason;
        return Outcome.SUSPENDED;
    }

    private int runCallee(Thinker callee) {
        int routine = callee.breed;
        int outcome;
        try {
            outcome = code.run(routine, callee, callee.point);
        } catch (Displaced e) {
            return abandon(callee);
        }
        return leave(outcome, callee, routine);
    }

    /** Puts a process back on the stack. It is no longer in use if it was swept away before it came to wait for a key. */
    private void reenter(Thinker thinker) {
        stack.push(thinker.id);
        if (!thinker.inUse) {
            stack.sweep(thinker.id);
        }
    }

    private int returnToCaller(int value) {
        if (thinkers.isDisplaced(stack.depth())) {
            throw new Displaced();
        }
        return value;
    }

    /** Gives the rest of a displaced routine's turn to the process that now has its slot. */
    private void handOver(Thinker thinker) {
        stack.pop();
        unwinding = RUNNING;
        if (thinkers.breedOf(thinker).nature != Breed.Nature.ENTITY) {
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
    private boolean waitsForKey(Thinker thinker, int routine) {
        if (unwinding == AT_KEY) {
            thinker.breed = routine;
        }
        return unwinding == AT_KEY;
    }

    private void suspendCallee(Thinker callee, int routine) {
        if (waitsForKey(callee, routine)) {
            return;
        }
        if (thinkers.breed(routine).nature == Breed.Nature.FUNCTION) {
            callee.callerId = stack.top();
            callee.callerGeneration = thinkers.generation(callee.callerId);
            queue.offer(callee);
        } else {
            settle(callee);
        }
    }

    /** The unwinding for a FRAME ends at this process, which is the one that a plain FRAME marks as done. */
    private void settle(Thinker thinker) {
        if (unwinding == AT_FRAME) {
            cells[thinker.id + Local.IS_EXECUTED] = 1;
        } else {
            queue.offer(thinker);
        }
        unwinding = RUNNING;
    }

    /** Ends a process that had suspended. A function's value goes to whichever call its caller is now in. */
    private void finish(Thinker thinker, int outcome) {
        int callerId = thinker.callerId;
        if (outcome == Outcome.RETURNED
                && thinkers.isSlot(callerId)
                && thinkers.generation(callerId) == thinker.callerGeneration) {
            thinkers.thinker(callerId).value = thinker.value;
        }
        thinkers.remove(thinker);
    }

    void resetScan(Thinker thinker) {
        cells[thinker.id + Local.ID_SCAN] = 0;
        cells[thinker.id + Local.TYPE_SCAN] = 0;
    }
}
