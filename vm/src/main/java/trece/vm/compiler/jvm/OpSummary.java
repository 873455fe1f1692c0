package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import trece.vm.compiler.flow.ExprChildren;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;

/** A summary of a list of ops: its estimated size, its resume points and the enclosing blocks that it may exit. */
final class OpSummary {
    // Upper bounds on the bytes that the emitters write.
    private static final int OPERATION_BYTES = 9;
    private static final int LOAD_BYTES = 15;
    private static final int STORE_BYTES = 80;
    private static final int OP_BYTES = 16;
    private static final int RESUMABLE_BYTES = 72;
    private static final int PART_BYTES = 40;
    private static final int EXIT_BYTES = 10;

    private final List<Op.Outlined> parts = new ArrayList<>();
    private final List<Integer> ownPoints = new ArrayList<>();
    private final TreeSet<Integer> exits = new TreeSet<>();
    private int bytes;
    private int lastPoint;
    private int firstLine;
    private boolean loops;

    OpSummary(List<Op> ops) {
        add(ops);
    }

    /** An upper bound on the size of the bytecode, not counting outlined parts. */
    int bytes() {
        return bytes;
    }

    /** The parts that the ops call directly, in source order. */
    List<Op.Outlined> parts() {
        return parts;
    }

    /** The resume points outside those parts, in ascending order. */
    List<Integer> ownPoints() {
        return ownPoints;
    }

    /** The highest resume point, in the parts too, or 0. */
    int lastPoint() {
        return lastPoint;
    }

    /** The labels of the enclosing blocks that the ops may exit. */
    Set<Integer> exits() {
        return exits;
    }

    /** The first line marker outside the parts, or 0. */
    int firstLine() {
        return firstLine;
    }

    /** Whether there is a loop outside the parts. */
    boolean loops() {
        return loops;
    }

    private void add(List<Op> ops) {
        for (Op op : ops) {
            if (op instanceof Op.Outlined part) {
                add(part);
            } else {
                add(op);
            }
        }
    }

    private void add(Op op) {
        bytes += OP_BYTES;
        int before = bytes;
        if (op instanceof Op.Resumable resumable) {
            bytes += RESUMABLE_BYTES;
            ownPoints.add(resumable.point());
            lastPoint = resumable.point();
        } else if (op instanceof Op.ExitBlock exitBlock) {
            exits.add(exitBlock.label());
        } else if (op instanceof Op.Line mark && firstLine == 0) {
            firstLine = mark.line();
        }
        loops |= op instanceof Op.Loop;
        for (Expr operand : op.operands()) {
            add(operand);
        }
        for (List<Op> body : op.bodies()) {
            add(body);
        }
        if (op instanceof Op.Block block) {
            exits.remove(block.label());
        } else if (op instanceof Op.Loop && bytes - before <= BulkLoop.MAX_BYTES) {
            bytes += bytes - before;
        }
    }

    private void add(Op.Outlined part) {
        parts.add(part);
        exits.addAll(part.exits());
        bytes += PART_BYTES + part.exits().size() * EXIT_BYTES;
        lastPoint = Math.max(lastPoint, part.lastPoint());
    }

    private void add(Expr e) {
        boolean stores = e instanceof Expr.Assign || e instanceof Expr.IncDec;
        bytes += stores ? STORE_BYTES : e instanceof Expr.Load ? LOAD_BYTES : OPERATION_BYTES;
        for (Expr operand : ExprChildren.of(e)) {
            add(operand);
        }
    }
}
