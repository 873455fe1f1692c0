package trece.vm.devices.library.text;

import trece.vm.core.MachineContext;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;

/** Reads string arguments in place. Such an argument is the address of a string, or one character in 0..255. */
public final class StringArguments {
    /** The part of a string's header that holds its bound. */
    private static final int BOUND_BITS = 0xFFFFF;

    private final Memory memory;
    private final Watchdog watchdog;

    public StringArguments(MachineContext context) {
        memory = context.memory();
        watchdog = context.watchdog();
    }

    public static boolean isCharacter(int text) {
        return text >>> Byte.SIZE == 0;
    }

    /** Whether a string variable or a temporary starts at an address, according to the header cell before it. */
    public boolean isString(int address) {
        return memory.contains(address - 1, 2) && (memory.read(address - 1) & ~BOUND_BITS) == Memory.STRING_MARK;
    }

    /** How many characters such a string holds. */
    public int capacity(int string) {
        return (memory.read(string - 1) & BOUND_BITS) + 1;
    }

    /** Returns -1, 0 or 1, by unsigned bytes. */
    public int compare(int text, int other) {
        int length = length(text);
        int otherLength = length(other);
        for (int i = 0; i < Math.min(length, otherLength); i++) {
            int difference = at(text, i) - at(other, i);
            if (difference != 0) {
                return Integer.signum(difference);
            }
        }
        return Integer.compare(length, otherLength);
    }

    /** The length. Character 0 is the empty string. */
    public int length(int text) {
        return isCharacter(text) ? Math.min(text, 1) : stringLength(text);
    }

    /** The length of the string at an address. Charges fuel for one pass over it, which every caller then makes. */
    int stringLength(int address) {
        int length = memory.stringLength(address);
        watchdog.charge(length);
        return length;
    }

    /** The byte at an index below the length. */
    public int at(int text, int index) {
        return isCharacter(text) ? text : memory.readByte(text, index);
    }
}
