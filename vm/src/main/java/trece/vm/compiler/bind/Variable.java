package trece.vm.compiler.bind;

import java.util.Locale;

/**
 * A variable, or a field of a struct.
 *
 * @param name as its declaration spells it
 * @param offset a global's address, a local's or private's offset from the process id, or a field's offset in its
 *     record; for a string, it locates the cell after the header
 */
public record Variable(String name, Storage storage, int offset, DataType type, boolean predefined) implements Symbol {
    public enum Storage {
        GLOBAL,
        LOCAL,
        PRIVATE,
        FIELD
    }

    @Override
    public String describe() {
        return (predefined ? "a predefined " : "a ") + storage.name().toLowerCase(Locale.ROOT);
    }
}
