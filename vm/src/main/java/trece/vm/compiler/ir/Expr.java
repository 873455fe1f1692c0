package trece.vm.compiler.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/** An expression of the IR. Operands are evaluated in the order of the record components. */
public sealed interface Expr {
    record Constant(int value) implements Expr {}

    /** The address {@code offset} cells into the running process's record; with offset 0, its id. */
    record LocalAddress(int offset) implements Expr {}

    /**
     * A temporary, stored outside memory. In a routine's prologue the first temporaries are its arguments; {@code flow}
     * introduces the rest.
     */
    record Temp(int index) implements Expr {}

    record Load(Place place) implements Expr {}

    /** Negation is {@code 0 - e}, and NOT is {@code e XOR -1}. */
    record Binary(Operator operator, Expr left, Expr right) implements Expr {}

    /**
     * Evaluates the place, then the value, and only then reads the old value if there is an operator. For a byte or a
     * word, the value is truncated before the operation and the result after it. The result is the stored value.
     */
    record Assign(Place place, @Nullable Operator operator, Expr value) implements Expr {}

    /** {@code ++} or {@code --}. The result is the old value if {@code postfix}, else the new one. */
    record IncDec(Place place, int delta, boolean postfix) implements Expr {}

    /** Calls the process or function at this index of {@link Program#routines}. */
    record Call(int routine, List<Expr> arguments, int line) implements Expr {}

    record BuiltinCall(BuiltinDeclaration builtin, List<Expr> arguments, int line) implements Expr {}

    record ExternalCall(ExternalFunction function, List<Expr> arguments, int line) implements Expr {}
}
