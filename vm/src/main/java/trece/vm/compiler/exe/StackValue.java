package trece.vm.compiler.exe;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;

/**
 * A value on the symbolic stack, kept as the sum {@code variable + constant} until something other than an addition
 * uses it. Stack code adds up an address piece by piece, as in {@code table + index * size + field}. Collecting the
 * constant pieces gives the code generator the same expression as the binder does, and gives a DIV 1 local its whole
 * offset. Only constants are reordered, so side effects keep their order.
 *
 * @param variable the part that is computed at run time, if there is one
 * @param depth how deeply the operations of {@code variable} nest
 */
record StackValue(Base base, @Nullable Expr variable, int constant, int depth) {
    /** What the sum starts with. */
    enum Base {
        /** A constant, which may be the address of a global. */
        CONSTANT,
        /** The running process's id, which {@code variable} leaves out. The constant is the offset of a local. */
        OWN_RECORD,
        /** Another process's id. The constant is the offset of a local. */
        OTHER_RECORD,
        /** Any other value, such as a pointer. */
        COMPUTED
    }

    static StackValue of(int constant) {
        return new StackValue(Base.CONSTANT, null, constant, 0);
    }

    static StackValue of(Expr computed, int depth) {
        return new StackValue(Base.COMPUTED, computed, 0, depth);
    }

    boolean isConstant() {
        return base == Base.CONSTANT && variable == null;
    }

    boolean isInRecord() {
        return base == Base.OWN_RECORD || base == Base.OTHER_RECORD;
    }

    StackValue withBase(Base other) {
        return new StackValue(other, variable, constant, depth);
    }

    /** Adds a value that is not {@linkplain #isInRecord in a record}. */
    StackValue plus(StackValue other) {
        int sum = constant + other.constant;
        if (variable == null || other.variable == null) {
            return new StackValue(base, variable == null ? other.variable : variable, sum, depth + other.depth);
        }
        Expr both = new Expr.Binary(Operator.ADD, variable, other.variable);
        return new StackValue(base, both, sum, Math.max(depth, other.depth) + 1);
    }

    /**
     * The sum as an expression.
     *
     * @param recordCells the size of the running routine's record. An offset outside it is added at run time, where the
     *     address is checked.
     */
    Expr toExpr(boolean div1, int recordCells) {
        int offset = div1 && isInRecord() ? Div1Locals.toDiv2(constant) : constant;
        if (base == Base.OWN_RECORD) {
            return offset >= 0 && offset < recordCells
                    ? add(new Expr.LocalAddress(offset), variable)
                    : add(add(new Expr.LocalAddress(0), new Expr.Constant(offset)), variable);
        } else if (variable == null || (base == Base.CONSTANT && offset != 0)) {
            return add(new Expr.Constant(offset), variable);
        }
        return add(variable, offset == 0 ? null : new Expr.Constant(offset));
    }

    private static Expr add(Expr left, @Nullable Expr right) {
        return right == null ? left : new Expr.Binary(Operator.ADD, left, right);
    }
}
