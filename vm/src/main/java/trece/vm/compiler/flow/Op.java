package trece.vm.compiler.flow;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;

/**
 * An instruction of a {@link StateMachine}. No expression in an op is large, none but the call of an {@link Await} can
 * suspend, and the JVM's operand stack is empty between ops, so any sequence of ops can be moved to a method of its
 * own.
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

    /** A copy of this op with other bodies. */
    default Op withBodies(List<List<Op>> bodies) {
        return this;
    }

    /** An op that has a resume point. */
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

    /** Stores a value in a temporary of the process's thinker slot, for {@link Expr.Temp} to read. */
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

    /** A labelled block. An {@link ExitBlock} with its label jumps to its end. */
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

    /** Repeats its body until an {@link ExitBlock} or a {@link Return} leaves it. */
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

    /**
     * A <i>part</i>: a body that is compiled as a method of its own.
     *
     * @param lastPoint the highest resume point in it, or 0
     * @param exits the labels of the enclosing blocks that it may exit
     */
    record Outlined(int number, List<Op> body, int lastPoint, Set<Integer> exits) implements Op {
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

    /** A call that may suspend its caller. Its result is stored in the temporary {@code temp}. */
    record Await(int point, Expr.Call call, int temp) implements Resumable {
        @Override
        public List<Expr> operands() {
            return List.of(call);
        }
    }

    /** Precedes each call of a built-in that polls input. The routine may suspend here until the next frame's input. */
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

    /**
     * Ends the prologue. {@code mayOverrunPrivates} is set unless every argument went to one cell at a fixed address.
     */
    record EndPrologue(boolean mayOverrunPrivates) implements Op {}

    record Debug(int line) implements Op {}
}
