package trece.vm.compiler.bind;

import java.util.Map;
import trece.vm.compiler.bind.DataType.Kind;

/**
 * What one item of an initialiser list fills: an INT or a pointer, a WORD, a BYTE, or a whole string.
 *
 * @param offset in bytes, from the start of its segment
 * @param bytes its size; for a string, with the closing 0
 */
record InitialiserElement(Kind kind, int offset, int bytes) {
    /** Finds element {@code number} of a variable that starts at {@code cell}. */
    static InitialiserElement of(DataType type, int cell, int number) {
        if (type.is(Kind.STRUCT)) {
            StructType struct = type.structType();
            int item = number % struct.itemCount();
            Map.Entry<Integer, Variable> entry = struct.fieldOfItem(item);
            Variable field = entry.getValue();
            int record = cell + number / struct.itemCount() * struct.cells();
            return of(field.type(), record + field.offset(), item - entry.getKey());
        } else if (type.is(Kind.STRING)) {
            return new InitialiserElement(Kind.STRING, cell * 4, (int) type.elementCount() + 1);
        }
        Kind kind = type.pointer() ? Kind.INT : type.kind();
        int bytes = kind == Kind.BYTE ? 1 : kind == Kind.WORD ? 2 : 4;
        return new InitialiserElement(kind, cell * 4 + number * bytes, bytes);
    }

    boolean hasSameType(InitialiserElement other) {
        return kind == other.kind && bytes == other.bytes;
    }

    boolean isNarrow() {
        return kind == Kind.BYTE || kind == Kind.WORD;
    }
}
