package trece.vm.compiler.bind;

import java.util.Map;
import trece.vm.compiler.bind.Shape.Kind;

/**
 * What one item of an initialiser list fills: an INT or a pointer, a WORD, a BYTE, or a whole string.
 *
 * @param offset in bytes, from the start of its segment
 * @param bytes its size; for a string, with the closing 0
 */
record Element(Kind kind, int offset, int bytes) {
    /** Finds the element of this number in the data that starts at a cell. */
    static Element of(Shape shape, int cell, int number) {
        if (shape.is(Kind.STRUCT)) {
            Struct struct = shape.record();
            int item = number % struct.items();
            Map.Entry<Integer, Variable> entry = struct.fieldOfItem(item);
            Variable field = entry.getValue();
            int record = cell + number / struct.items() * struct.cells();
            return of(field.shape(), record + field.offset(), item - entry.getKey());
        } else if (shape.is(Kind.STRING)) {
            return new Element(Kind.STRING, cell * 4, (int) shape.count() + 1);
        }
        Kind kind = shape.pointer() ? Kind.INT : shape.kind();
        int bytes = kind == Kind.BYTE ? 1 : kind == Kind.WORD ? 2 : 4;
        return new Element(kind, cell * 4 + number * bytes, bytes);
    }

    boolean isLike(Element other) {
        return kind == other.kind && bytes == other.bytes;
    }

    boolean isNarrow() {
        return kind == Kind.BYTE || kind == Kind.WORD;
    }
}
