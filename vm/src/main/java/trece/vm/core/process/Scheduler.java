package trece.vm.core.process;

import org.jspecify.annotations.Nullable;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * Runs each process and entity once a frame, in DIV's order: highest priority first, and lowest slot among equals. One
 * such run, from the resume point to the next FRAME, is called a turn.
 */
public final class Scheduler implements Stateful {
    private static final int MAIN_ROUTINE = 0;

    private final int[] cells;
    private final ThinkerList thinkers;
    private final RunQueue queue;
    private final CallProtocol calls;
    private final Watchdog watchdog;
    private final Hooks hooks;

    /** The process that stopped in mid-turn to wait for a key, if any. */
    private @Nullable ThinkerSlot interrupted;

    private boolean watched;

    public Scheduler(
            Memory memory,
            ThinkerList thinkers,
            RoutineRunner code,
            FaultHandler faults,
            Watchdog watchdog,
            Hooks hooks) {
        this.cells = memory.cells();
        this.thinkers = thinkers;
        this.watchdog = watchdog;
        this.hooks = hooks;
        queue = new RunQueue(memory, thinkers);
        calls = new CallProtocol(memory, thinkers, queue, code, faults, watchdog, hooks);
        memory.watchRecords(queue);
        // The main process starts with an implicit FRAME, which a frame_percent of 100 gives it.
        ThinkerSlot main = thinkers.create(thinkers.processType(MAIN_ROUTINE));
        cells[main.id + Local.FRAME_PERCENT] = 100;
    }

    public CallProtocol calls() {
        return calls;
    }

    /** From now on, notifies the hooks of each creation, turn and removal. */
    public void watch() {
        watched = true;
        calls.watch();
        thinkers.watch();
    }

    /** Whether the last frame ended in the middle of a turn, to wait for a key. */
    public boolean isWaitingForKey() {
        return interrupted != null;
    }

    /** Runs the processes of one frame. Returns false if one stops to wait for a key; the next frame continues from there. */
    public boolean run() {
        calls.startFrame();
        if (interrupted == null) {
            startPass();
        } else {
            ThinkerSlot waiting = interrupted;
            interrupted = null;
            resume(waiting);
        }
        while (interrupted == null) {
            ThinkerSlot next = queue.take();
            if (next == null) {
                return true;
            }
            runTurn(next);
        }
        return false;
    }

    /** Makes the record of an entity: a son of the running process, whose first turn is in the next frame. */
    public int createEntity(int type) {
        ProcessType processType = thinkers.typeIndex().find(type);
        if (processType == null || processType.kind != ProcessType.Kind.ENTITY) {
            throw new IllegalArgumentException(type + " is not the type of an entity class");
        }
        watchdog.charge(processType.callFuel);
        int id = thinkers.create(processType).id;
        cells[id + Local.IS_EXECUTED] = 1;
        return id;
    }

    /** Runs an action as if this process were running, so that built-ins such as {@code advance} act on it. */
    public void runAs(int id, Runnable action) {
        calls.checkDepth();
        thinkers.stack().push(id);
        try {
            action.run();
        } finally {
            thinkers.stack().pop();
        }
    }

    /** Removes killed processes, and marks all others as not yet executed in this frame. */
    private void startPass() {
        queue.clear();
        for (int slot = 0, id = thinkers.firstId(); slot < thinkers.slotsEverUsed(); slot++, id += thinkers.stride()) {
            if (cells[id + Local.STATUS] == ProcessStatus.KILLED) {
                thinkers.remove(thinkers.at(slot));
            } else if (cells[id + Local.STATUS] != ProcessStatus.FREE) {
                cells[id + Local.IS_EXECUTED] = 0;
                queue.add(slot, id);
            }
        }
        queue.sort();
    }

    private void runTurn(ThinkerSlot thinker) {
        if (calls.consumeFrameCredit(thinker.id)) {
            return;
        }
        if (thinkers.typeOf(thinker).kind == ProcessType.Kind.ENTITY) {
            think(thinker);
        } else if (watched && (hooks.beforeTurn(thinker.id) || !thinker.inUse)) {
            cells[thinker.id + Local.IS_EXECUTED] = 1;
        } else {
            resume(thinker);
        }
    }

    private void resume(ThinkerSlot thinker) {
        if (!calls.resume(thinker)) {
            interrupted = thinker;
        } else if (watched) {
            hooks.afterTurn(thinker.id);
        }
    }

    private void think(ThinkerSlot entity) {
        int id = entity.id;
        cells[id + Local.IS_EXECUTED] = 1;
        calls.resetScan(entity);
        thinkers.stack().push(id);
        hooks.think(id);
        thinkers.stack().pop();
        if (watched) {
            hooks.afterTurn(id);
        }
    }

    @Override
    public void save(StateWriter out) {
        thinkers.save(out);
        out.putInt(interrupted == null ? -1 : interrupted.slot);
    }

    @Override
    public void load(StateReader in) {
        thinkers.load(in);
        int slot = in.getInt(-1, thinkers.slotsEverUsed() - 1);
        interrupted = slot < 0 ? null : thinkers.at(slot);
        queue.invalidate();
    }
}
