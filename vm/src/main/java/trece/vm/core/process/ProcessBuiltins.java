package trece.vm.core.process;

import java.util.Arrays;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.Builtin.Origin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;

/** The built-ins by which processes find, signal and create one another. */
public final class ProcessBuiltins {
    /** Added to a signal, this sends it to all descendants too. */
    private static final int TREE = 100;

    private static final int FUEL_PER_SIGNAL = 10;

    private final Memory memory;
    private final int[] cells;
    private final ThinkerList thinkers;
    private final CallProtocol calls;
    private final Watchdog watchdog;
    private final Hooks hooks;

    /** The work stack of a tree signal: processes whose sons are still to be visited. */
    private int[] fathers = new int[64];

    public ProcessBuiltins(Memory memory, ThinkerList thinkers, CallProtocol calls, Watchdog watchdog, Hooks hooks) {
        this.memory = memory;
        this.cells = memory.cells();
        this.thinkers = thinkers;
        this.calls = calls;
        this.watchdog = watchdog;
        this.hooks = hooks;
    }

    @Builtin(
            name = "signal",
            doc =
                    "Kills, wakes, puts to sleep or freezes a process, or every process of a TYPE; the _tree signals reach"
                            + " their descendants too. Returns the id if it was in use, else 0.")
    public int signal(@Argument(Argument.Role.PROCESS_TYPE) int target, int signal) {
        if (target == thinkers.rootId() || thinkers.isInUse(target)) {
            send(target, signal);
            return target;
        }
        if (!thinkers.isSlot(target)) {
            for (int id = thinkers.nextOfType(target, 0);
                    id < thinkers.endId();
                    id = thinkers.nextOfType(target, id + 1)) {
                send(id, signal);
            }
        }
        return 0;
    }

    @Builtin(name = "let_me_alone", doc = "Kills every process but the one that calls it.")
    public int letMeAlone() {
        watchdog.charge(thinkers.slotsEverUsed());
        for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
            ThinkerSlot thinker = thinkers.at(slot);
            if (thinker.inUse && thinker.id != thinkers.running()) {
                cells[thinker.id + Local.STATUS] = ProcessStatus.KILLED;
            }
        }
        return 0;
    }

    @Builtin(
            name = "get_id",
            doc = "Returns the next awake or frozen process of a TYPE, or 0 when there are no more. A FRAME starts the"
                    + " list again.")
    public int getId(@Argument(Argument.Role.PROCESS_TYPE) int type) {
        int self = thinkers.running();
        int cursor = cells[self + Local.ID_SCAN];
        if (cursor == 0 || cells[self + Local.TYPE_SCAN] != -type) {
            cells[self + Local.TYPE_SCAN] = -type;
            if (type == 0) {
                cells[self + Local.ID_SCAN] = thinkers.firstId();
                return thinkers.rootId();
            }
            cursor = thinkers.firstId();
        }
        int id = thinkers.nextOfType(type, cursor);
        while (id < thinkers.endId() && (id == self || !ProcessStatus.isPresent(cells[id + Local.STATUS]))) {
            watchdog.charge(FUEL_PER_SIGNAL);
            id = thinkers.nextOfType(type, id + 1);
        }
        boolean found = id < thinkers.endId();
        cells[self + Local.ID_SCAN] = found ? id + thinkers.stride() : id;
        return found ? id : 0;
    }

    @Builtin(
            name = "create_named_entity",
            origin = Origin.TRECE,
            doc = "Creates an entity of a module's class, or a PROCESS that has no parameters, by its name. Returns its"
                    + " id, or 0 if nothing has that name.")
    public int createNamedEntity(int name) {
        String wanted = memory.name(name);
        watchdog.charge(wanted.length() + thinkers.typeCount() * FUEL_PER_SIGNAL);
        int entity = hooks.createEntity(wanted);
        if (entity != 0) {
            return entity;
        }
        for (int i = 0; i < thinkers.typeCount(); i++) {
            ProcessType processType = thinkers.processType(i);
            if (processType.kind == ProcessType.Kind.PROCESS
                    && processType.arity == 0
                    && processType.name.equalsIgnoreCase(wanted)) {
                return calls.spawn(processType);
            }
        }
        return 0;
    }

    @Builtin(
            name = "use_entity",
            origin = Origin.TRECE,
            doc = "Calls an entity's use method, with the caller as activator. Returns 1 if anything was used, else 0.")
    public int useEntity(int id) {
        return hooks.useEntity(id, thinkers.running()) ? 1 : 0;
    }

    private void send(int id, int signal) {
        if (signal >= TREE) {
            sendToTree(id, signal - TREE + 1);
        } else if (signal >= 0) {
            setStatus(id, signal + 1);
        }
    }

    /** A program can make its family links cyclic, so the walk visits at most as many processes as exist. */
    private void sendToTree(int top, int status) {
        setStatus(top, status);
        int left = thinkers.population();
        int count = 0;
        fathers[count++] = top;
        while (count > 0) {
            int father = fathers[--count];
            for (int son = cells[father + Local.SON];
                    left > 0 && thinkers.isInUse(son);
                    son = cells[son + Local.BIGBRO]) {
                left--;
                setStatus(son, status);
                if (count == fathers.length) {
                    fathers = Arrays.copyOf(fathers, count * 2);
                }
                fathers[count++] = son;
            }
        }
    }

    private void setStatus(int id, int status) {
        watchdog.charge(FUEL_PER_SIGNAL);
        if (cells[id + Local.STATUS] != status) {
            memory.write(id + Local.STATUS, status);
        }
    }
}
