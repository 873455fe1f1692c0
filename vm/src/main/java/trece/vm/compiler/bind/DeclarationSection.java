package trece.vm.compiler.bind;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Variable.Storage;

/**
 * The segment that variables are being allocated in: a section of the source, or a struct inside one.
 *
 * @param outermost GLOBAL, LOCAL or PRIVATE, also inside a struct
 * @param origin the cell that offsets count from: for fields, the start of the struct's first record
 * @param struct the struct being declared, for fields
 */
record DeclarationSection(
        Storage outermost,
        SegmentBuilder cells,
        int origin,
        @Nullable StructType struct,
        boolean predefined) {
    static DeclarationSection shared(Storage storage, SegmentBuilder cells, boolean predefined) {
        return new DeclarationSection(storage, cells, 0, null, predefined);
    }

    /** A routine's parameters and privates, which follow {@code localCells} cells of locals in its record. */
    static DeclarationSection privatesAfter(int localCells) {
        return new DeclarationSection(Storage.PRIVATE, new SegmentBuilder(0), -localCells, null, false);
    }

    boolean global() {
        return outermost == Storage.GLOBAL;
    }

    DeclarationSection fieldsOf(StructType inner) {
        return new DeclarationSection(outermost, cells, cells.size(), inner, predefined);
    }

    /** Creates a variable at the next free cell, or after the header there if it is a string. */
    Variable next(String name, DataType type) {
        int offset = cells.size() - origin + (type.is(DataType.Kind.STRING) ? 1 : 0);
        return new Variable(name, struct == null ? outermost : Storage.FIELD, offset, type, predefined);
    }
}
