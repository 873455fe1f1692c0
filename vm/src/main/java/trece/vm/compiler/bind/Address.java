package trece.vm.compiler.bind;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;

/**
 * An address under construction, as {@code base + index + offset}. The parts are kept separate so that all the
 * constants along a path fold into {@code offset}.
 *
 * @param base a pointer or a process id; null for a global, or if {@code inOwnRecord}
 * @param inOwnRecord whether the address is relative to the running process's record
 */
record Address(@Nullable Expr base, boolean inOwnRecord, Expr index, int offset) {
    private static final Expr NO_INDEX = new Expr.Constant(0);

    static Address of(Variable variable) {
        return new Address(null, variable.storage() != Variable.Storage.GLOBAL, NO_INDEX, variable.offset());
    }

    static Address from(Expr base) {
        boolean self = base instanceof Expr.LocalAddress own && own.offset() == 0;
        return new Address(self ? null : base, self, NO_INDEX, 0);
    }

    Address plus(int cells) {
        return new Address(base, inOwnRecord, index, offset + cells);
    }

    /** An out-of-range constant index may leave the record, so it is not folded into a {@code LocalAddress}. */
    Address plus(Expr cells, long tableCells) {
        if (cells instanceof Expr.Constant known
                && (!inOwnRecord || (known.value() >= 0 && known.value() < tableCells))) {
            return plus(known.value());
        }
        return new Address(base, inOwnRecord, ConstantFolder.plus(index, cells), offset);
    }

    Expr toExpr() {
        if (base != null) {
            return ConstantFolder.plus(ConstantFolder.plus(base, index), new Expr.Constant(offset));
        }
        Expr start = inOwnRecord ? new Expr.LocalAddress(offset) : new Expr.Constant(offset);
        return ConstantFolder.isZero(index) ? start : new Expr.Binary(Operator.ADD, start, index);
    }
}
