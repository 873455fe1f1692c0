package trece.vm.compiler.ir;

/** An lvalue: a location in memory that can be read and assigned. */
public sealed interface Place {
    /** This place for {@code ++} and {@code --}, which never pad a string: a character becomes a plain byte. */
    default Place unpadded() {
        return this instanceof Packed packed && packed.width() == Width.CHARACTER
                ? new Packed(Width.BYTE, packed.base(), packed.index())
                : this;
    }

    /** The cell at an address: a {@code Constant} for a global, a {@code LocalAddress} for a local or a private. */
    record Cell(Expr address) implements Place {}

    /** Element {@code index}, which may be negative, of the bytes or words that start at the cell {@code base}. */
    record Packed(Width width, Expr base, Expr index) implements Place {}

    enum Width {
        WORD,
        BYTE,
        /** A byte of a string. An {@link Expr.Assign} to it first pads the string with spaces up to that index. */
        CHARACTER
    }
}
