package trece.vm.devices.library.text;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;

/** The string functions that change nothing. */
public final class StringQueryBuiltins {
    private static final int NOT_FOUND = -1;
    private static final int FORMULA_NANOS_PER_BYTE = 10;

    private final Memory memory;
    private final Watchdog watchdog;
    private final StringArguments texts;

    public StringQueryBuiltins(MachineContext context) {
        memory = context.memory();
        watchdog = context.watchdog();
        texts = new StringArguments(context);
    }

    @Builtin(name = "strlen", doc = "Returns the number of characters.", origin = DIV2, preservesMemory = true)
    public int strlen(int text) {
        return StringArguments.isCharacter(text) ? 1 : texts.length(text);
    }

    @Builtin(name = "char", doc = "Returns the code of the first character.", origin = DIV2, preservesMemory = true)
    public int firstCharacter(int text) {
        return texts.at(text, 0);
    }

    @Builtin(
            name = "strcmp",
            doc = "Returns -1, 0 or 1 as the text sorts before, with or after the other.",
            origin = DIV2,
            preservesMemory = true)
    public int strcmp(int text, int other) {
        return texts.compare(text, other);
    }

    @Builtin(
            name = "strchr",
            doc = "Returns the index of the first character that is any of those given, or -1.",
            origin = DIV2,
            preservesMemory = true)
    public int strchr(int string, int characters) {
        int length = texts.stringLength(string);
        if (characters == 0) {
            return length;
        }
        int choices = texts.length(characters);
        for (int at = 0; at < length; at++) {
            watchdog.charge(choices);
            for (int choice = 0; choice < choices; choice++) {
                if (memory.readByte(string, at) == texts.at(characters, choice)) {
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
        int length = texts.stringLength(string);
        int wanted = texts.length(text);
        for (int at = 0; at <= length - wanted; at++) {
            int matched = 0;
            while (matched < wanted && memory.readByte(string, at + matched) == texts.at(text, matched)) {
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
            doc = "Returns the whole part of a formula such as \"sqrt(2) * 100\", or 0 if it has a mistake.",
            origin = DIV2,
            preservesMemory = true)
    public int calculate(int formula) {
        byte[] bytes = memory.string(formula);
        watchdog.charge((int) Math.min((long) bytes.length * FORMULA_NANOS_PER_BYTE, 1 << 30));
        return ExpressionEvaluator.evaluate(bytes);
    }
}
