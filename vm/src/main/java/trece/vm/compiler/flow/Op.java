package trece.vm.compiler.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;

/**
 * A step of a state machine. No expression in one can suspend or is large, and no value is pending between two, so any
 * run of them can be moved to a method of its own.
 */
public sealed interface Op {
    /** The expressions that this op itself evaluates. */
    default List<Expr> operands() {
        return List.of();
    }

    /** The lists of ops inside it. */
    default List<List<Op>> bodies() {
        return List.of();
    }

    /** The same op around other bodies. */
    default Op withBodies(List<List<Op>> bodies) {
        return this;
    }

    /** An op that the routine can be resumed in. */
    sealed interface Resumable extends Op {
        int point();
    }

    /** Marks the line of the ops that follow; {@code statement} is true at the start of one, where a debugger stops. */
    record Line(int line, boolean statement) implements Op {}

    record Evaluate(Expr value) implements Op {
        @Override
        public List<Expr> operands() {
            return List.of(value);
        }
    }

    /** Stores a value in the thinker, for {@link Expr.Temp} to read. */
    record Spill(int temp, Expr value) implements Op {
        @Override
        public List<Expr> operands() {
            return List.of(value);
        }
    }

    record If(Expr condition, List<Op> then, List<Op> otherwise) implements Op {
        @Override
        public List<Expr> operands() {
            return List.of(condition);
        }

        @Override
        public List<List<Op>> bodies() {
            return List.of(then, otherwise);
        }

        @Override
        public Op withBodies(List<List<Op>> bodies) {
            return new If(condition, bodies.get(0), bodies.get(1));
        }
    }

    /** A body that a {@link ExitBlock} with its label jumps to the end of. */
    record Block(int label, List<Op> body) implements Op {
        @Override
        public List<List<Op>> bodies() {
            return List.of(body);
        }

        @Override
        public Op withBodies(List<List<Op>> bodies) {
            return new Block(label, bodies.get(0));
        }
    }

    record ExitBlock(int label) implements Op {}

    /** Repeats its body until something leaves it. */
    record Loop(List<Op> body, int line) implements Op {
        @Override
        public List<List<Op>> bodies() {
            return List.of(body);
        }

        @Override
        public Op withBodies(List<List<Op>> bodies) {
            return new Loop(bodies.get(0), line);
        }
    }

    /** A body that is compiled as a method of its own. */
    record Outlined(int number, List<Op> body) implements Op {
        @Override
        public List<List<Op>> bodies() {
            return List.of(body);
        }
    }

    record Return(@Nullable Expr value) implements Op {
        @Override
        public List<Expr> operands() {
            return value == null ? List.of() : List.of(value);
        }
    }

    record Frame(int point, @Nullable Expr percent) implements Resumable {
        @Override
        public List<Expr> operands() {
            return percent == null ? List.of() : List.of(percent);
        }
    }

    /** A call that may suspend its caller; its value is kept as {@code temp}. */
    record Await(int point, Expr.Call call, int temp) implements Resumable {
        @Override
        public List<Expr> operands() {
            return List.of(call);
        }
    }

    /** Comes before each call of {@code key}, and may wait there for the next frame's input. */
    record Poll(int point) implements Resumable {}

    /** Copies the process. The copy resumes at the body, which the original skips. */
    record Clone(int point, List<Op> body) implements Resumable {
        @Override
        public List<List<Op>> bodies() {
            return List.of(body);
        }

        @Override
        public Op withBodies(List<List<Op>> bodies) {
            return new Clone(point, bodies.get(0));
        }
    }

    /** Ends the prologue: the parameters are stored. They can have overrun the privates only if {@code unsafe}. */
    record EndPrologue(boolean mayOverrunPrivates) implements Op {}

    record Debug(int line) implements Op {}
}
