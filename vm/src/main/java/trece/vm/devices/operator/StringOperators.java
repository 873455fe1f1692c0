package trece.vm.devices.operator;

import static trece.vm.core.builtin.Builtin.Origin.COMPILER;

import java.util.Arrays;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.TemporaryStrings;
import trece.vm.devices.library.text.StringArguments;

/**
 * The string operators. An operand is the address of a string, or one character in 0..255. Like DIV's, they overrun a
 * destination that is too short.
 */
public final class StringOperators {
    /** DIV pads a temporary to two characters less than it holds. */
    private static final int MAX_PADDED = TemporaryStrings.CAPACITY - 2;

    private final Memory memory;
    private final TemporaryStrings temporaries;
    private final Watchdog watchdog;
    private final StringArguments strings;

    /** Results are assembled here, so that a source may overlap its destination and nothing is allocated. */
    private byte[] scratch = new byte[TemporaryStrings.CAPACITY + 1];

    StringOperators(MachineContext context, StringArguments strings) {
        memory = context.memory();
        temporaries = context.temporaries();
        watchdog = context.watchdog();
        this.strings = strings;
    }

    @Builtin(name = "length", doc = "The number of characters in a string.", origin = COMPILER, preservesMemory = true)
    public int length(int text) {
        return strings.length(text);
    }

    @Builtin(
            name = "compare",
            doc = "Below 0, 0 or above 0, by unsigned bytes.",
            origin = COMPILER,
            preservesMemory = true)
    public int compare(int left, int right) {
        return strings.compare(left, right);
    }

    @Builtin(
            name = "join",
            doc = "left + right, in a temporary; empty if left is 0.",
            origin = COMPILER,
            returnsTemporary = true)
    public int join(int left, int right) {
        int length = left == 0
                ? 0
                : copyToScratch(right, copyToScratch(left, 0, TemporaryStrings.CAPACITY), TemporaryStrings.CAPACITY);
        return store(temporaries.take(), 0, length);
    }

    @Builtin(name = "shortened", doc = "text - count, in a temporary.", origin = COMPILER, returnsTemporary = true)
    public int shortened(int text, int count) {
        int length = copyToScratch(text, 0, TemporaryStrings.CAPACITY + 1);
        long wanted = Math.max(0, (long) length - count);
        if (length > TemporaryStrings.CAPACITY) {
            wanted = 0;
        } else if (wanted > length) {
            wanted = Math.max(length, Math.min(wanted, MAX_PADDED));
            Arrays.fill(scratch, length, (int) wanted, (byte) ' ');
        }
        return store(temporaries.take(), 0, (int) wanted);
    }

    @Builtin(name = "copy", doc = "string = text.", origin = COMPILER)
    public int copy(int string, int text) {
        return store(string, 0, copyToScratch(text, 0, Integer.MAX_VALUE));
    }

    @Builtin(name = "append", doc = "string += text.", origin = COMPILER)
    public int append(int string, int text) {
        return store(string, length(string), copyToScratch(text, 0, Integer.MAX_VALUE));
    }

    @Builtin(name = "drop", doc = "string -= count; a negative count appends spaces.", origin = COMPILER)
    public int drop(int string, int count) {
        int length = length(string);
        if (count >= 0) {
            return store(string, Math.max(0, length - count), 0);
        }
        if (!memory.contains(string, ((long) length - count) / 4 + 1)) {
            memory.outside(memory.cells().length);
            return string;
        }
        reserve(-count);
        watchdog.charge(-count);
        Arrays.fill(scratch, 0, -count, (byte) ' ');
        return store(string, length, -count);
    }

    @Builtin(
            name = "narrow_argument",
            doc = "The value that is truncated for a BYTE or WORD parameter: the cell at an address, or else"
                    + " the argument itself.",
            origin = COMPILER,
            preservesMemory = true)
    public int narrowArgument(int argument) {
        return !StringArguments.isCharacter(argument) && memory.contains(argument, 1)
                ? memory.read(argument)
                : argument;
    }

    /** Copies a string into the scratch buffer at {@code at}, up to {@code limit}, and returns the end index. */
    private int copyToScratch(int text, int at, int limit) {
        int count = Math.min(length(text), limit - at);
        reserve(at + count);
        for (int i = 0; i < count; i++) {
            scratch[at + i] = (byte) strings.at(text, i);
        }
        return at + count;
    }

    private void reserve(int length) {
        if (length >= scratch.length) {
            scratch = Arrays.copyOf(scratch, length + length / 8 + 1);
        }
    }

    /** Writes {@code length} bytes of the scratch buffer and a terminator into a string, at index {@code at}. */
    private int store(int string, int at, int length) {
        scratch[length] = 0;
        memory.writeBytes(string, at, scratch, length + 1);
        return string;
    }
}
