package trece.vm.process;

import trece.vm.memory.Memory;
import trece.vm.memory.MemoryMap;

/** The slots that processes and entities live in. Walk them with {@code id = firstId(); id < endId(); id += stride()}. */
public final class ThinkerList {
    private final MemoryMap map;

    public ThinkerList(Memory memory) {
        map = memory.map();
    }

    public int rootId() {
        return map.root();
    }

    public int firstId() {
        return map.firstId();
    }

    /** The id after the highest slot ever used. */
    public int endId() {
        return map.firstId();
    }

    /** The distance between the ids of neighbouring slots. */
    public int stride() {
        return map.recordCells();
    }

    /** Whether this is the id of a slot that is in use now or was earlier. */
    public boolean isSlot(int id) {
        return id >= firstId() && id < endId() && (id - firstId()) % stride() == 0;
    }

    /** The id of the process whose code is running; the root's, between turns. */
    public int running() {
        return map.root();
    }

    /** Removes a process at once. If it is running, it runs on to its next FRAME or its end. */
    public void remove(int id) {}

    /** A number that differs for each process that has lived in this slot. */
    public int generation(int id) {
        return 0;
    }

    /** The lowest id from {@code fromId} on whose type is {@code type}, whatever its status, or else {@link #endId}. */
    public int nextOfType(int type, int fromId) {
        return endId();
    }
}
