package trece.vm.compiler.ir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of the IR. A condition is true when its value is odd. */
public sealed interface Stmt {
    int line();

    record Evaluate(Expr expression, int line) implements Stmt {}

    record If(Expr condition, List<Stmt> then, List<Stmt> otherwise, int line) implements Stmt {}

    /**
     * LOOP, WHILE, FOR, FROM and REPEAT. Before each pass the tests are evaluated in order, and the first that fails
     * leaves the loop. After the body come the steps, which is where CONTINUE goes. REPEAT's body ends with an
     * {@code If} around a {@code Break}.
     */
    record Loop(List<Expr> tests, List<Stmt> body, List<Expr> steps, int line) implements Stmt {}

    record Switch(Expr value, List<Arm> arms, int line) implements Stmt {}

    /** An arm without labels is DEFAULT. */
    record Arm(List<Label> labels, List<Stmt> body, int line) {}

    /** One value, or with {@code high} a range. */
    record Label(Expr low, @Nullable Expr high) {}

    record Clone(List<Stmt> body, int line) implements Stmt {}

    record Frame(@Nullable Expr percent, int line) implements Stmt {}

    record Return(@Nullable Expr value, int line) implements Stmt {}

    record Break(int line) implements Stmt {}

    record Continue(int line) implements Stmt {}

    record Debug(int line) implements Stmt {}

    // Compiled code has jumps where source has IF, SWITCH and loops. They become the four statements below, as in
    // WebAssembly. A label is known only inside the statement that has it.

    /** A {@link Branch} to its label goes to its end. */
    record Block(int label, List<Stmt> body, int line) implements Stmt {}

    /** A {@link Branch} to its label goes back to its start. Reaching the end of its body leaves it. */
    record Cycle(int label, List<Stmt> body, int line) implements Stmt {}

    /** Jumps to a label, unless it has a condition and that holds. The condition may read the value of a SWITCH. */
    record Branch(int label, @Nullable Expr unless, int line) implements Stmt {}

    /** Evaluates the value of a SWITCH, which the branches that follow at once read as {@code Temp(0)}. */
    record SetSwitchValue(Expr value, int line) implements Stmt {}
}
