package trece.vm.devices.operator;

import static trece.vm.core.builtin.Builtin.Origin.COMPILER;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.memory.TemporaryStrings;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.library.text.StringArguments;

/**
 * The checks of {@code --strict}. If an error is ignored, a bad index, id or pointer is used anyway, and a string
 * operator returns its left operand unchanged, as in DIV's debugger.
 */
public final class StrictChecks {
    private final FaultHandler faults;
    private final ThinkerList thinkers;
    private final StringArguments strings;
    private final StringOperators operators;

    StrictChecks(MachineContext context, StringArguments strings, StringOperators operators) {
        faults = context.faults();
        thinkers = context.thinkers();
        this.strings = strings;
        this.operators = operators;
    }

    @Builtin(
            name = "check_index",
            doc = "Returns the index, after checking that it is in 0..bound.",
            origin = COMPILER,
            preservesMemory = true)
    public int index(int index, int bound) {
        if (index < 0 || index > bound) {
            faults.raise(DivError.OUT_OF_BOUNDS, "index " + index + " is not in 0.." + bound);
        }
        return index;
    }

    @Builtin(
            name = "check_id",
            doc = "Returns the id, after checking that it is a process slot's.",
            origin = COMPILER,
            preservesMemory = true)
    public int id(int id) {
        if (id != thinkers.rootId() && !thinkers.isSlot(id)) {
            faults.raise(DivError.NOT_A_PROCESS, Integer.toString(id));
        }
        return id;
    }

    @Builtin(
            name = "check_pointer",
            doc = "Returns the pointer, after checking that it is not 0.",
            origin = COMPILER,
            preservesMemory = true)
    public int pointer(int pointer) {
        if (pointer == 0) {
            faults.raise(DivError.NULL_POINTER);
        }
        return pointer;
    }

    @Builtin(
            name = "checked_join",
            doc = "left + right, checking that it fits a temporary.",
            origin = COMPILER,
            returnsTemporary = true)
    public int join(int left, int right) {
        return fits((long) strings.length(left) + strings.length(right), TemporaryStrings.CAPACITY)
                ? operators.join(left, right)
                : left;
    }

    @Builtin(name = "checked_copy", doc = "string = text, checking that it fits.", origin = COMPILER)
    public int copy(int string, int text) {
        return fitsIn(string, strings.length(text)) ? operators.copy(string, text) : string;
    }

    @Builtin(name = "checked_append", doc = "string += text, checking that it fits.", origin = COMPILER)
    public int append(int string, int text) {
        return fitsIn(string, (long) strings.length(string) + strings.length(text))
                ? operators.append(string, text)
                : string;
    }

    @Builtin(name = "checked_drop", doc = "string -= count, checking that it fits.", origin = COMPILER)
    public int drop(int string, int count) {
        return fitsIn(string, (long) strings.length(string) - count) ? operators.drop(string, count) : string;
    }

    private boolean fitsIn(int string, long length) {
        if (!strings.isString(string)) {
            faults.raise(DivError.NOT_A_STRING, "address " + string);
            return false;
        }
        return fits(length, strings.capacity(string));
    }

    private boolean fits(long length, int capacity) {
        if (length > capacity) {
            faults.raise(DivError.OUT_OF_BOUNDS, length + " characters do not fit a string of " + capacity);
        }
        return length <= capacity;
    }
}
