package trece.vm.core.memory;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The four strings that string operators and {@code itoa} use in rotation for their results. */
public final class TemporaryStrings implements Stateful {
    /** The most characters that one holds. */
    public static final int CAPACITY = 1027;

    private static final int COUNT = 4;

    private final int[] cells;
    private final int first;
    private int next;

    public TemporaryStrings(Memory memory) {
        cells = memory.cells();
        first = memory.map().temporaries();
        for (int i = 0; i < COUNT; i++) {
            cells[address(i) - 1] = Memory.STRING_MARK + CAPACITY - 1;
        }
    }

    /** Returns the address of the next one in the rotation. */
    public int take() {
        int address = address(next);
        next = (next + 1) % COUNT;
        return address;
    }

    /** Empties all four, as painting the texts does. */
    public void clear() {
        for (int i = 0; i < COUNT; i++) {
            cells[address(i)] &= ~0xFF;
        }
    }

    private int address(int index) {
        return first + index * MemoryMap.TEMPORARY_CELLS + 1;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(next);
    }

    @Override
    public void load(StateReader in) {
        next = in.getInt(0, COUNT - 1);
    }
}
