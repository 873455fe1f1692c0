package trece.vm.compiler.bind;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Variable.Storage;

/**
 * Where declarations go.
 *
 * @param outermost GLOBAL, LOCAL or PRIVATE, also inside a struct
 * @param origin the cell that offsets count from: for fields, the start of the struct's first record
 * @param struct the struct being declared, for fields
 */
record Section(
        Storage outermost,
        Segment cells,
        int origin,
        @Nullable Struct struct,
        boolean predefined) {
    static Section shared(Storage storage, Segment cells, boolean predefined) {
        return new Section(storage, cells, 0, null, predefined);
    }

    /** A routine's own cells, which follow so many of locals in its record. */
    static Section privatesAfter(int localCells) {
        return new Section(Storage.PRIVATE, new Segment(0), -localCells, null, false);
    }

    boolean global() {
        return outermost == Storage.GLOBAL;
    }

    Section fieldsOf(Struct inner) {
        return new Section(outermost, cells, cells.size(), inner, predefined);
    }

    /** The variable whose cells come next, after a header if it is a string. */
    Variable next(String name, Shape shape) {
        int offset = cells.size() - origin + (shape.is(Shape.Kind.STRING) ? 1 : 0);
        return new Variable(name, struct == null ? outermost : Storage.FIELD, offset, shape, predefined);
    }
}
