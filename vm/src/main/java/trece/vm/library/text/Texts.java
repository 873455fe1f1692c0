package trece.vm.library.text;

import trece.vm.bus.Bus;
import trece.vm.fault.Watchdog;
import trece.vm.memory.Memory;

/** Reads text arguments where they lie. A text is the address of a string, or one character in 0..255. */
public final class Texts {
    private final Memory memory;
    private final Watchdog watchdog;

    public Texts(Bus bus) {
        memory = bus.memory();
        watchdog = bus.watchdog();
    }

    static boolean isCharacter(int text) {
        return text >>> Byte.SIZE == 0;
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

    /** Character 0 is the empty text. */
    int length(int text) {
        return isCharacter(text) ? Math.min(text, 1) : stringLength(text);
    }

    /** Charges the watchdog for one pass over the string, which is what each caller goes on to make. */
    int stringLength(int address) {
        int length = memory.stringLength(address);
        watchdog.charge(length);
        return length;
    }

    /** The byte at an index below the length. */
    int at(int text, int index) {
        return isCharacter(text) ? text : memory.readByte(text, index);
    }
}
