package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.flow.Op;

/**
 * Splits a routine into <i>parts</i> that each compile to a method, because HotSpot never compiles a method above 8000
 * bytes, which real games exceed. A loop that cannot suspend is outlined too, so that it can use a {@link
 * RegisterCache}.
 */
final class MethodSplitter {
    /** Leaves room for a method's entry and exit. */
    static final int MAX_BYTES = 7600;

    private final boolean outlinesLoops;
    private int parts;

    MethodSplitter(boolean outlinesLoops) {
        this.outlinesLoops = outlinesLoops;
    }

    /** Returns equivalent ops that fit in one method. */
    List<Op> fit(List<Op> ops) {
        return fit(ops, outlinesLoops);
    }

    private List<Op> fit(List<Op> ops, boolean outlineLoops) {
        List<Op> fitted = new ArrayList<>(ops.size());
        for (Op op : ops) {
            if (outlineLoops && isTightLoop(op)) {
                fitted.add(outline(List.of(fit(op, false))));
            } else {
                fitted.add(op.bodies().isEmpty() ? op : fit(op, outlineLoops));
            }
        }
        while (fitted.size() > 1 && new OpSummary(fitted).bytes() > MAX_BYTES) {
            fitted = group(fitted);
        }
        return fitted;
    }

    private Op fit(Op op, boolean outlineLoops) {
        List<List<Op>> bodies = new ArrayList<>();
        for (List<Op> body : op.bodies()) {
            bodies.add(fit(body, outlineLoops));
        }
        if (bytes(op.withBodies(bodies)) > MAX_BYTES) {
            for (int i = 0; i < bodies.size(); i++) {
                bodies.set(i, List.of(outline(bodies.get(i))));
            }
        }
        return op.withBodies(bodies);
    }

    /** Groups consecutive ops into parts. Each part starts by repeating the current line marker. */
    private List<Op> group(List<Op> ops) {
        List<Op> groups = new ArrayList<>();
        List<Op> run = new ArrayList<>();
        Op.Line line = null;
        int size = 0;
        for (Op op : ops) {
            int bytes = bytes(op);
            if (size > 0 && size + bytes > MAX_BYTES) {
                groups.add(outline(run));
                run = new ArrayList<>();
                size = 0;
                if (line != null) {
                    run.add(new Op.Line(line.line(), false));
                }
            }
            line = op instanceof Op.Line mark ? mark : line;
            run.add(op);
            size += bytes;
        }
        groups.add(outline(run));
        return groups;
    }

    private Op outline(List<Op> body) {
        OpSummary summary = new OpSummary(body);
        return new Op.Outlined(++parts, body, summary.lastPoint(), summary.exits());
    }

    private static int bytes(Op op) {
        return new OpSummary(List.of(op)).bytes();
    }

    private static boolean isTightLoop(Op op) {
        if (!(op instanceof Op.Block block
                && block.body().size() == 1
                && block.body().get(0) instanceof Op.Loop)) {
            return false;
        }
        return new OpSummary(block.body()).lastPoint() == 0;
    }
}
