package trece.vm.devices.library.text;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.TemporaryStrings;

/** The string functions that write. Unlike the string operators, they always check their destination. */
public final class StringEditBuiltins {
    private final Memory memory;
    private final TemporaryStrings temporaries;
    private final FaultHandler faults;
    private final Watchdog watchdog;
    private final StringArguments strings;

    public StringEditBuiltins(MachineContext context) {
        memory = context.memory();
        temporaries = context.temporaries();
        faults = context.faults();
        watchdog = context.watchdog();
        strings = new StringArguments(context);
    }

    @Builtin(
            name = "strcpy",
            doc = "Copies a string into a string variable, and returns the variable.",
            origin = DIV2,
            returnsText = true)
    public int strcpy(int destination, int text) {
        if (!isString(destination)) {
            return destination;
        }
        if (StringArguments.isCharacter(text)) {
            memory.write(destination, text);
            return destination;
        }
        int length = strings.length(text);
        if (fits(destination, length)) {
            writeAt(destination, 0, text, length);
        }
        return destination;
    }

    @Builtin(
            name = "strcat",
            doc = "Appends a string to a string variable, and returns the variable.",
            origin = DIV2,
            returnsText = true)
    public int strcat(int destination, int text) {
        if (isString(destination)) {
            int end = strings.stringLength(destination);
            int length = strings.length(text);
            if (fits(destination, (long) end + (text == 0 ? 1 : length))) {
                writeAt(destination, end, text, length);
            }
        }
        return destination;
    }

    @Builtin(
            name = "strset",
            doc = "Fills the whole of a string variable with one character.",
            origin = DIV2,
            returnsText = true)
    public int strset(int destination, int character) {
        if (isString(destination)) {
            fill(destination, 0, strings.capacity(destination), strings.at(character, 0));
        }
        return destination;
    }

    @Builtin(
            name = "strdel",
            doc = "Removes `front` characters from the start of a string variable and `back` from its end. A"
                    + " negative count adds spaces.",
            origin = DIV2,
            returnsText = true)
    public int strdel(int destination, int front, int back) {
        if (!isString(destination)) {
            return destination;
        }
        int length = strings.stringLength(destination);
        int kept = (int) Math.max(0, (long) length - Math.max(front, 0) - Math.max(back, 0));
        long spacesBefore = Math.max(0, -(long) front);
        long result = spacesBefore + kept + Math.max(0, -(long) back);
        if (fits(destination, (long) length - front - back) && fits(destination, result)) {
            move(destination, (int) spacesBefore, destination, Math.max(front, 0), kept);
            fill(destination, 0, (int) spacesBefore, ' ');
            fill(destination, (int) spacesBefore + kept, (int) result, ' ');
            memory.writeByte(destination, (int) result, 0);
        }
        return destination;
    }

    @Builtin(
            name = "upper",
            doc = "Converts a string to upper case in place, or returns a character in upper case.",
            origin = DIV2,
            returnsText = true)
    public int upper(int text) {
        return changeCase(text, LetterCase.UPPER);
    }

    @Builtin(
            name = "lower",
            doc = "Converts a string to lower case in place, or returns a character in lower case.",
            origin = DIV2,
            returnsText = true)
    public int lower(int text) {
        return changeCase(text, LetterCase.LOWER);
    }

    @Builtin(name = "itoa", doc = "Returns the number as a temporary string.", origin = DIV2, returnsTemporary = true)
    public int itoa(int number) {
        int string = temporaries.take();
        int length = number < 0 ? 2 : 1;
        for (int rest = number / 10; rest != 0; rest /= 10) {
            length++;
        }
        memory.writeByte(string, length, 0);
        for (int at = length - 1, rest = number; at >= 0; at--, rest /= 10) {
            memory.writeByte(string, at, at == 0 && number < 0 ? '-' : '0' + Math.abs(rest % 10));
        }
        return string;
    }

    private int changeCase(int text, LetterCase letterCase) {
        if (StringArguments.isCharacter(text)) {
            return letterCase.of(text);
        }
        for (int at = strings.length(text) - 1; at >= 0; at--) {
            memory.writeByte(text, at, letterCase.of(memory.readByte(text, at)));
        }
        return text;
    }

    private boolean isString(int address) {
        boolean marked = strings.isString(address);
        if (!marked) {
            faults.raise(DivError.NOT_A_STRING, "only a STRING variable can be written to");
        }
        return marked;
    }

    private boolean fits(int string, long length) {
        boolean fits = length >= 0 && length <= strings.capacity(string);
        if (!fits) {
            faults.raise(
                    DivError.OUT_OF_BOUNDS, length + " characters in a string that holds " + strings.capacity(string));
        }
        return fits;
    }

    /** Writes {@code text} at an index of a string, followed by a terminator. */
    private void writeAt(int string, int index, int text, int length) {
        if (StringArguments.isCharacter(text)) {
            memory.writeByte(string, index, text);
        } else {
            move(string, index, text, 0, length);
        }
        memory.writeByte(string, index + length, 0);
    }

    /** Copies bytes between ranges that may overlap. */
    private void move(int to, int toIndex, int from, int fromIndex, int count) {
        boolean backward = (long) to * Integer.BYTES + toIndex > (long) from * Integer.BYTES + fromIndex;
        for (int step = 0; step < count; step++) {
            int i = backward ? count - 1 - step : step;
            memory.writeByte(to, toIndex + i, memory.readByte(from, fromIndex + i));
        }
    }

    private void fill(int string, int from, int to, int character) {
        watchdog.charge(to - from);
        for (int at = from; at < to; at++) {
            memory.writeByte(string, at, character);
        }
    }
}
