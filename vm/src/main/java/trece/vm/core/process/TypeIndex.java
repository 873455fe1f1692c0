package trece.vm.core.process;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.memory.Local;

/**
 * Finds the processes of a type without looking at the others. A breed's members are listed from the first time that
 * somebody asks for them, so most calls pay nothing. A program may write {@code reserved.process_type}, after which
 * breeds no longer tell types and only a search of the records will do.
 */
final class TypeIndex {
    private final ThinkerList thinkers;
    private final int[] cells;
    private final int capacity;
    private final int[] types;
    private final ProcessType[] breeds;

    /** The type last asked for, as a scan asks for the same again and again. */
    private int recent;

    private boolean reliable = true;
    private boolean dirty;

    TypeIndex(ThinkerList thinkers, ProcessType[] all, int[] cells, int capacity) {
        this.thinkers = thinkers;
        this.cells = cells;
        this.capacity = capacity;
        types = new int[all.length];
        breeds = new ProcessType[all.length];
        for (ProcessType breed : all) {
            types[breed.index] = breed.type;
        }
        Arrays.sort(types);
        for (ProcessType breed : all) {
            breeds[Arrays.binarySearch(types, breed.type)] = breed;
        }
    }

    @Nullable
    ProcessType breedOf(int type) {
        if (types[recent] != type) {
            int index = Arrays.binarySearch(types, type);
            if (index < 0) {
                return null;
            }
            recent = index;
        }
        return breeds[recent];
    }

    /** The lowest slot from {@code from} on that holds the type, or -1. */
    int next(int type, int from) {
        if (dirty) {
            checkAll();
        }
        if (!reliable) {
            return search(type, from);
        }
        ProcessType breed = breedOf(type);
        return breed == null ? -1 : members(breed).next(from, thinkers.slotsEverUsed());
    }

    /** A bit for each of the 64 slots from {@code 64 * group} on that holds the type. */
    long group(int type, int group) {
        if (dirty) {
            checkAll();
        }
        if (reliable) {
            ProcessType breed = breedOf(type);
            return breed == null ? 0 : members(breed).group(group);
        }
        long bits = 0;
        for (int slot = group << 6; slot >> 6 == group && slot < thinkers.slotsEverUsed(); slot++) {
            bits |= holds(slot, type) ? 1L << slot : 0;
        }
        return bits;
    }

    /** A write may have changed this thinker's type. */
    void check(ThinkerSlot thinker) {
        reliable &= !thinker.inUse || cells[thinker.id + Local.PROCESS_TYPE] == thinkers.breedOf(thinker).type;
    }

    /** A write may have changed anybody's type. */
    void invalidate() {
        dirty = true;
    }

    /** Forgets everything, for when the thinkers have changed behind its back. */
    void reset() {
        reliable = true;
        dirty = true;
        for (ProcessType breed : breeds) {
            breed.members = null;
        }
    }

    private void checkAll() {
        dirty = false;
        for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
            check(thinkers.at(slot));
        }
    }

    private SlotSet members(ProcessType breed) {
        SlotSet members = breed.members;
        if (members == null) {
            members = new SlotSet(capacity);
            for (int slot = 0; slot < thinkers.slotsEverUsed(); slot++) {
                if (thinkers.at(slot).inUse && thinkers.at(slot).breed == breed.index) {
                    members.add(slot);
                }
            }
            breed.members = members;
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
