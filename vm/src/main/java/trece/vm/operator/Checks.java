package trece.vm.operator;

import static trece.vm.builtin.Builtin.Origin.COMPILER;

import trece.vm.builtin.Builtin;
import trece.vm.fault.DivError;
import trece.vm.fault.Faults;
import trece.vm.memory.Memory;
import trece.vm.memory.Temporaries;
import trece.vm.process.ThinkerList;

/**
 * The checks of {@code --strict}. Where an error is ignored, a bad index, id or pointer is used all the same and a text
 * operator gives its left side unchanged, as in DIV's debugger.
 */
public final class Checks {
    private static final int BOUND_BITS = 0xFFFFF;

    private final Memory memory;
    private final Faults faults;
    private final ThinkerList thinkers;
    private final TextOperators texts;

    Checks(Memory memory, Faults faults, ThinkerList thinkers, TextOperators texts) {
        this.memory = memory;
        this.faults = faults;
        this.thinkers = thinkers;
        this.texts = texts;
    }

    @Builtin(name = "check_index", doc = "An index, which is in 0..bound.", origin = COMPILER, leavesMemory = true)
    public int index(int index, int bound) {
        if (index < 0 || index > bound) {
            faults.raise(DivError.OUT_OF_BOUNDS, "index " + index + " is not in 0.." + bound);
        }
        return index;
    }

    @Builtin(name = "check_id", doc = "The id of a process, living or not.", origin = COMPILER, leavesMemory = true)
    public int id(int id) {
        if (id != thinkers.rootId() && !thinkers.isSlot(id)) {
            faults.raise(DivError.NOT_A_PROCESS, Integer.toString(id));
        }
        return id;
    }

    @Builtin(name = "check_pointer", doc = "A pointer, which is not 0.", origin = COMPILER, leavesMemory = true)
    public int pointer(int pointer) {
        if (pointer == 0) {
            faults.raise(DivError.NULL_POINTER);
        }
        return pointer;
    }

    @Builtin(name = "checked_join", doc = "left + right, which fits a temporary.", origin = COMPILER)
    public int join(int left, int right) {
        return fits((long) texts.length(left) + texts.length(right), Temporaries.CAPACITY)
                ? texts.join(left, right)
                : left;
    }

    @Builtin(name = "checked_copy", doc = "string = text, which fits.", origin = COMPILER)
    public int copy(int string, int text) {
        return holds(string, texts.length(text)) ? texts.copy(string, text) : string;
    }

    @Builtin(name = "checked_append", doc = "string += text, which fits.", origin = COMPILER)
    public int append(int string, int text) {
        return holds(string, (long) texts.length(string) + texts.length(text)) ? texts.append(string, text) : string;
    }

    @Builtin(name = "checked_drop", doc = "string -= count, which fits.", origin = COMPILER)
    public int drop(int string, int count) {
        return holds(string, (long) texts.length(string) - count) ? texts.drop(string, count) : string;
    }

    private boolean holds(int string, long length) {
        int header = memory.read(string - 1);
        if ((header & ~BOUND_BITS) != Memory.STRING_MARK) {
            faults.raise(DivError.NOT_A_STRING, "address " + string);
            return false;
        }
        return fits(length, (header & BOUND_BITS) + 1);
    }

    private boolean fits(long length, int capacity) {
        if (length > capacity) {
            faults.raise(DivError.OUT_OF_BOUNDS, length + " characters do not fit a string of " + capacity);
        }
        return length <= capacity;
    }
}
