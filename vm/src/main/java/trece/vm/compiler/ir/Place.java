package trece.vm.compiler.ir;

/** Somewhere in memory that can be read and assigned. */
public sealed interface Place {
    /** The same place as {@code ++} and {@code --} see it, for which a character is a plain byte. */
    default Place unpadded() {
        return this instanceof Packed packed && packed.width() == Width.CHARACTER
                ? new Packed(Width.BYTE, packed.base(), packed.index())
                : this;
    }

    /** The cell at an address: a {@code Constant} for a global, an {@code Own} for a local or a private. */
    record Cell(Expr address) implements Place {}

    /**
     * Element {@code index}, which may be negative, of the narrow values that are packed from the cell at {@code base}.
     */
    record Packed(Width width, Expr base, Expr index) implements Place {}

    enum Width {
        WORD,
        BYTE,
        /** A byte of a string that is first padded with spaces up to it, when {@link Expr.Assign} stores there. */
        CHARACTER
    }
}
