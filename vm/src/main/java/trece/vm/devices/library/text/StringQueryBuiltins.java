package trece.vm.devices.library.text;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;

/** The string functions that only read. */
public final class StringQueryBuiltins {
    private static final int NOT_FOUND = -1;
    private static final int FUEL_PER_EXPRESSION_BYTE = 10;

    private final Memory memory;
    private final Watchdog watchdog;
    private final StringArguments strings;

    public StringQueryBuiltins(MachineContext context) {
        memory = context.memory();
        watchdog = context.watchdog();
        strings = new StringArguments(context);
    }

    @Builtin(
            name = "strlen",
            doc = "Returns the number of characters.",
            origin = DIV2,
            preservesMemory = true,
            returnsCount = true)
    public int strlen(int text) {
        return StringArguments.isCharacter(text) ? 1 : strings.length(text);
    }

    @Builtin(name = "char", doc = "Returns the code of the first character.", origin = DIV2, preservesMemory = true)
    public int firstCharacter(int text) {
        return strings.at(text, 0);
    }

    @Builtin(
            name = "strcmp",
            doc = "Returns -1, 0 or 1 if the first string sorts before, equal to or after the second.",
            origin = DIV2,
            preservesMemory = true)
    public int strcmp(int text, int other) {
        return strings.compare(text, other);
    }

    @Builtin(
            name = "strchr",
            doc = "Returns the index of the first character of the string that is one of `characters`, or -1.",
            origin = DIV2,
            preservesMemory = true)
    public int strchr(int string, int characters) {
        int length = strings.stringLength(string);
        if (characters == 0) {
            return length;
        }
        int choices = strings.length(characters);
        for (int at = 0; at < length; at++) {
            watchdog.charge(choices);
            for (int choice = 0; choice < choices; choice++) {
                if (memory.readByte(string, at) == strings.at(characters, choice)) {
                    return at;
                }
            }
        }
        return NOT_FOUND;
    }

    @Builtin(
            name = "strstr",
            doc = "Returns the index at which the text first occurs in the string, or -1.",
            origin = DIV2,
            preservesMemory = true)
    public int strstr(int string, int text) {
        if (StringArguments.isCharacter(text)) {
            return strchr(string, text);
        }
        int length = strings.stringLength(string);
        int wanted = strings.length(text);
        for (int at = 0; at <= length - wanted; at++) {
            int matched = 0;
            while (matched < wanted && memory.readByte(string, at + matched) == strings.at(text, matched)) {
                matched++;
            }
            if (matched == wanted) {
                return at;
            }
            watchdog.charge(matched);
        }
        return NOT_FOUND;
    }

    @Builtin(
            name = "calculate",
            doc = "Returns the integer part of an expression such as \"sqrt(2) * 100\", or 0 if it is invalid.",
            origin = DIV2,
            preservesMemory = true)
    public int calculate(int expression) {
        byte[] bytes = memory.string(expression);
        watchdog.charge((int) Math.min((long) bytes.length * FUEL_PER_EXPRESSION_BYTE, 1 << 30));
        return ExpressionEvaluator.evaluate(bytes);
    }
}
