package trece.vm.core.process;

import java.util.Arrays;
import java.util.List;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * The process table. It has a slot for each thinker, which is a DIV process or a module's entity.
 *
 * <p> Killing one only marks it, and the scheduler removes it when the next
 * frame starts, so the list is safe to change during a walk: {@code id = firstId(); id < endId(); id += stride()}.
 */
public final class ThinkerList implements Stateful {
    private final Memory memory;
    private final int[] cells;
    private final FaultHandler faults;
    private final Hooks hooks;
    private final int firstId;
    private final int stride;
    private final int capacity;
    private final ProcessType[] processTypes;
    private final TypeIndex typeIndex;
    private final ProcessTree tree;
    private final CallStack stack;
    private final SlotSet taken;
    private ThinkerSlot[] slots = new ThinkerSlot[64];
    private int slotsEverUsed;

    /** No slot below this one is free. */
    private int lowestFree;

    private int population;
    private boolean watched;

    /** @param rootLocals the initial locals of the root, which is the father of the main program and of all orphans */
    public ThinkerList(List<ProcessType> types, int[] rootLocals, Memory memory, FaultHandler faults, Hooks hooks) {
        this.memory = memory;
        this.faults = faults;
        this.hooks = hooks;
        cells = memory.cells();
        firstId = memory.map().firstId();
        stride = memory.map().recordCells();
        capacity = memory.map().slots();
        processTypes = types.toArray(new ProcessType[0]);
        taken = new SlotSet(capacity);
        typeIndex = new TypeIndex(this, processTypes, cells, capacity);
        tree = new ProcessTree(memory);
        stack = new CallStack(rootId());
        System.arraycopy(rootLocals, 0, cells, rootId(), rootLocals.length);
        cells[rootId() + Local.PROCESS_ID] = rootId();
    }

    public int rootId() {
        return firstId - stride;
    }

    public int firstId() {
        return firstId;
    }

    /** The id after the highest slot ever used. */
    public int endId() {
        return firstId + slotsEverUsed * stride;
    }

    /** The distance between the ids of neighbouring slots. */
    public int stride() {
        return stride;
    }

    /** Whether this is the id of a slot that is in use now or was earlier. */
    public boolean isSlot(int id) {
        return id >= firstId && id < endId() && (id - firstId) % stride == 0;
    }

    /** Whether this is the id of a slot that holds a process now, in whatever state. */
    public boolean isInUse(int id) {
        return isSlot(id) && thinker(id).inUse;
    }

    /** How many slots are in use. */
    public int population() {
        return population;
    }

    /** The id of the process whose code is running; the root's, between turns. */
    public int running() {
        return stack.top();
    }

    /** The running process, then the one that called it, and so on. */
    public int[] callChain() {
        int[] chain = new int[stack.depth()];
        for (int i = 0; i < chain.length; i++) {
            chain[i] = stack.at(chain.length - i);
        }
        return chain;
    }

    /** The name of the routine or the entity class that this slot holds or last held. */
    public String nameOf(int id) {
        return isSlot(id) ? typeOf(thinker(id)).name : "root";
    }

    /** Whether a module's code, rather than the cartridge's, runs for this record. */
    public boolean isEntity(int id) {
        return !isSlot(id) || typeOf(thinker(id)).kind == ProcessType.Kind.ENTITY;
    }

    /** A number that differs for each process that has occupied this slot. */
    public int generation(int id) {
        return isSlot(id) ? thinker(id).generation : 0;
    }

    /** The lowest id in use from {@code fromId} on whose type is {@code type}, or else {@link #endId}. */
    public int nextOfType(int type, int fromId) {
        if (fromId >= endId()) {
            return endId();
        }
        int from = fromId <= firstId ? 0 : (fromId - firstId + stride - 1) / stride;
        int slot = typeIndex.next(type, from);
        return slot < 0 ? endId() : firstId + slot * stride;
    }

    /** Which of the 64 slots from {@code 64 * group} on hold this type, as bits. The first must have been used. */
    public long slotsOfType(int type, int group) {
        return typeIndex.group(type, group);
    }

    /** Removes a process at once. If it is running, it continues to its next FRAME or its end. */
    public void remove(int id) {
        if (isSlot(id)) {
            remove(thinker(id));
            stack.markRemoved(id);
        }
    }

    /** Creates a process in the lowest free slot, as the youngest son of the running process. */
    ThinkerSlot create(ProcessType processType) {
        ThinkerSlot thinker = occupy(processType);
        System.arraycopy(processType.template, 0, cells, thinker.id, processType.template.length);
        cells[thinker.id + Local.PROCESS_ID] = thinker.id;
        tree.link(running(), thinker.id);
        return thinker;
    }

    /** Gives the lowest free slot to a copy of a process, as its youngest son. */
    ThinkerSlot copy(ThinkerSlot original, ProcessType processType) {
        ThinkerSlot copy = occupy(processType);
        System.arraycopy(cells, original.id, cells, copy.id, processType.template.length);
        cells[copy.id + Local.PROCESS_ID] = copy.id;
        cells[copy.id + Local.SON] = 0;
        cells[copy.id + Local.SMALLBRO] = 0;
        cells[copy.id + Local.IS_EXECUTED] = 0;
        tree.link(original.id, copy.id);
        return copy;
    }

    void remove(ThinkerSlot thinker) {
        if (!thinker.inUse) {
            return;
        }
        if (watched) {
            hooks.removing(thinker.id);
            if (!thinker.inUse) {
                return;
            }
        }
        ProcessType processType = typeOf(thinker);
        thinker.inUse = false;
        taken.remove(thinker.slot);
        if (processType.members != null) {
            processType.members.remove(thinker.slot);
        }
        lowestFree = Math.min(lowestFree, thinker.slot);
        population--;
        cells[thinker.id + Local.STATUS] = ProcessStatus.FREE;
        tree.unlink(thinker.id);
        if (processType.kind == ProcessType.Kind.FUNCTION) {
            wakeIfWaiting(cells[thinker.id + Local.FATHER]);
        }
    }

    /** Whether the process at this depth of the stack was removed while running, and another now has its slot. */
    boolean isSlotReused(int level) {
        return stack.isRemoved(level) && thinker(stack.at(level)).inUse;
    }

    /** From now on, notifies the modules of each removal. */
    void watch() {
        watched = true;
    }

    int slotsEverUsed() {
        return slotsEverUsed;
    }

    ThinkerSlot at(int slot) {
        return slots[slot];
    }

    ThinkerSlot thinker(int id) {
        return slots[(id - firstId) / stride];
    }

    int typeCount() {
        return processTypes.length;
    }

    ProcessType processType(int index) {
        return processTypes[index];
    }

    ProcessType typeOf(ThinkerSlot thinker) {
        return processTypes[thinker.typeIndex];
    }

    TypeIndex typeIndex() {
        return typeIndex;
    }

    public CallStack stack() {
        return stack;
    }

    private ThinkerSlot occupy(ProcessType processType) {
        int slot = taken.firstMissing(lowestFree);
        ThinkerSlot thinker = slot < slotsEverUsed ? slots[slot] : openSlot();
        lowestFree = slot + 1;
        taken.add(slot);
        if (processType.members != null) {
            processType.members.add(slot);
        }
        population++;
        thinker.inUse = true;
        thinker.generation++;
        thinker.typeIndex = processType.index;
        thinker.point = 0;
        thinker.callerId = 0;
        thinker.calleeId = 0;
        return thinker;
    }

    private ThinkerSlot openSlot() {
        if (slotsEverUsed == capacity) {
            throw faults.fatal(
                    DivError.NO_FREE_SLOT,
                    "all " + capacity + " slots are in use; COMPILER_OPTIONS _max_process sets their number");
        }
        if (slotsEverUsed == slots.length) {
            slots = Arrays.copyOf(slots, slots.length * 2);
        }
        ThinkerSlot thinker = new ThinkerSlot(slotsEverUsed, endId());
        slots[slotsEverUsed++] = thinker;
        return thinker;
    }

    private void wakeIfWaiting(int father) {
        if (tree.isValidLink(father) && cells[father + Local.STATUS] == ProcessStatus.ASLEEP) {
            cells[father + Local.IS_EXECUTED] = 0;
            memory.write(father + Local.STATUS, ProcessStatus.AWAKE);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(slotsEverUsed);
        for (int slot = 0; slot < slotsEverUsed; slot++) {
            slots[slot].save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        int count = in.getInt(0, capacity);
        stack.clear();
        taken.clear();
        typeIndex.reset();
        population = 0;
        lowestFree = 0;
        slotsEverUsed = 0;
        while (slotsEverUsed < count) {
            ThinkerSlot thinker = openSlot();
            thinker.load(in, processTypes.length);
            if (thinker.inUse) {
                taken.add(thinker.slot);
                population++;
            }
        }
    }
}
