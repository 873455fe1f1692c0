package trece.vm.core.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Local;

/**
 * Finds the processes of a type without looking at the others. A type's slots are tracked from the first query for it, so
 * most calls pay nothing. A program may write {@code reserved.process_type}, after which the index is invalid and lookups
 * scan the records.
 */
final class TypeIndex {
    private final ThinkerList thinkers;
    private final int[] cells;
    private final int capacity;
    private final int[] typeIds;
    private final ProcessType[] processTypes;

    /** The index of the type that was last looked up; a {@code get_id} loop asks for the same one repeatedly. */
    private int recent;

    private boolean reliable = true;
    private boolean dirty;

    TypeIndex(ThinkerList thinkers, ProcessType[] all, int[] cells, int capacity) {
        this.thinkers = thinkers;
        this.cells = cells;
        this.capacity = capacity;
        typeIds = new int[all.length];
        processTypes = new ProcessType[all.length];
        for (ProcessType processType : all) {
            typeIds[processType.index] = processType.typeId;
        }
        Arrays.sort(typeIds);
        for (ProcessType processType : all) {
            processTypes[Arrays.binarySearch(typeIds, processType.typeId)] = processType;
        }
    }

    @Nullable
    ProcessType find(int type) {
        if (typeIds[recent] != type) {
            int index = Arrays.binarySearch(typeIds, type);
            if (index < 0) {
                return null;
            }
            recent = index;
        }
        return processTypes[recent];
    }

    /** The lowest slot from {@code from} on that holds the type, or -1. */
    int next(int type, int from) {
        if (dirty) {
            checkAll();
        }
        if (!reliable) {
            return search(type, from);
        }
        ProcessType processType = find(type);
        return processType == null ? -1 : members(processType).next(from, thinkers.slotsEverUsed());
    }

    /** A bit for each of the 64 slots from {@code 64 * group} on that holds the type. */
    long group(int type, int group) {
        if (dirty) {
            checkAll();
        }
        if (reliable) {
            ProcessType processType = find(type);
            return processType == null ? 0 : members(processType).group(group);
        }
        long bits = 0;
        for (int slot = group << 6; slot >> 6 == group && slot < thinkers.slotsEverUsed(); slot++) {
            bits |= holds(slot, type) ? 1L << slot : 0;
        }
        return bits;
    }

    /** Stops using the index if a write has changed this thinker's {@code process_type}. */
    void check(ThinkerSlot thinker) {
        reliable &= !thinker.inUse || cells[thinker.id + Local.PROCESS_TYPE] == thinkers.typeOf(thinker).typeId;
    }

    /** Checks every thinker's {@code process_type} before the next query. */
    void invalidate() {
        dirty = true;
    }

    /** Empties the index, after a save state has replaced the thinkers. */
    void reset() {
        reliable = true;
        dirty = true;
        for (ProcessType processType : processTypes) {
            processType.members = null;
        }
    }

    private void checkAll() {
        dirty = false;
        for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
            check(thinkers.at(slot));
        }
    }

    private SlotSet members(ProcessType processType) {
        SlotSet members = processType.members;
        if (members == null) {
            members = new SlotSet(capacity);
            for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
                if (thinkers.at(slot).inUse && thinkers.at(slot).typeIndex == processType.index) {
                    members.add(slot);
                }
            }
            processType.members = members;
        }
        return members;
    }

    private boolean holds(int slot, int type) {
        return thinkers.at(slot).inUse && cells[thinkers.at(slot).id + Local.PROCESS_TYPE] == type;
    }

    private int search(int type, int from) {
        for (int slot = from; slot < thinkers.slotsEverUsed(); slot++) {
            if (holds(slot, type)) {
                return slot;
            }
        }
        return -1;
    }
}
