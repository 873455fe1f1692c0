package trece.vm.compiler.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;

/**
 * Finds the calls that can suspend their caller. There are two kinds: a call of a FUNCTION that can reach a FRAME
 * through other functions, and a call of any routine that can reach a built-in that polls input, such as {@code key}.
 */
public final class CallGraph {
    private final List<Routine> routines;
    private final List<List<Integer>> callers = new ArrayList<>();
    private final BitSet reachesFrame = new BitSet();
    private final BitSet reachesPoll = new BitSet();
    private boolean needsHeap;

    public CallGraph(List<Routine> routines) {
        this.routines = routines;
        for (int i = 0; i < routines.size(); i++) {
            callers.add(new ArrayList<>());
        }
        for (int i = 0; i < routines.size(); i++) {
            scanAll(routines.get(i).prologue(), i);
            scan(routines.get(i).body(), i);
        }
        propagateToCallers(reachesFrame, true);
        propagateToCallers(reachesPoll, false);
    }

    /** Whether this operation itself, apart from its operands, can suspend the process that performs it. */
    boolean suspends(Expr e) {
        if (e instanceof Expr.Call call) {
            return reachesPoll.get(call.routine()) || (reachesFrame.get(call.routine()) && isFunction(call.routine()));
        }
        return e instanceof Expr.BuiltinCall builtinCall
                && builtinCall.builtin().about().pollsInput();
    }

    /** Whether the program calls a built-in that allocates from the heap. */
    public boolean needsHeap() {
        return needsHeap;
    }

    private boolean isFunction(int routine) {
        return routines.get(routine).kind() == Routine.Kind.FUNCTION;
    }

    /** Marks the direct and indirect callers of the marked routines. */
    private void propagateToCallers(BitSet marked, boolean fromFunctionsOnly) {
        ArrayDeque<Integer> work = new ArrayDeque<>();
        for (int i = marked.nextSetBit(0); i >= 0; i = marked.nextSetBit(i + 1)) {
            work.add(i);
        }
        while (!work.isEmpty()) {
            int callee = work.remove();
            if (fromFunctionsOnly && !isFunction(callee)) {
                continue;
            }
            for (int caller : callers.get(callee)) {
                if (!marked.get(caller)) {
                    marked.set(caller);
                    work.add(caller);
                }
            }
        }
    }

    private void scan(List<Stmt> block, int routine) {
        for (Stmt statement : block) {
            if (statement instanceof Stmt.Evaluate evaluate) {
                scan(evaluate.expression(), routine);
            } else if (statement instanceof Stmt.If branch) {
                scan(branch.condition(), routine);
                scan(branch.then(), routine);
                scan(branch.otherwise(), routine);
            } else if (statement instanceof Stmt.Loop loop) {
                scanAll(loop.tests(), routine);
                scan(loop.body(), routine);
                scanAll(loop.steps(), routine);
            } else if (statement instanceof Stmt.Switch choice) {
                scan(choice, routine);
            } else if (statement instanceof Stmt.Clone clone) {
                scan(clone.body(), routine);
            } else if (statement instanceof Stmt.Frame frame) {
                reachesFrame.set(routine);
                if (frame.percent() != null) {
                    scan(frame.percent(), routine);
                }
            } else if (statement instanceof Stmt.Return exit && exit.value() != null) {
                scan(exit.value(), routine);
            }
        }
    }

    private void scan(Stmt.Switch choice, int routine) {
        scan(choice.value(), routine);
        for (Stmt.Arm arm : choice.arms()) {
            for (Stmt.Label label : arm.labels()) {
                scan(label.low(), routine);
                if (label.high() != null) {
                    scan(label.high(), routine);
                }
            }
            scan(arm.body(), routine);
        }
    }

    private void scan(Expr e, int routine) {
        if (e instanceof Expr.Call call) {
            callers.get(call.routine()).add(routine);
        } else if (e instanceof Expr.BuiltinCall builtinCall) {
            needsHeap |= builtinCall.builtin().about().needsHeap();
            reachesPoll.set(routine, reachesPoll.get(routine) || suspends(e));
        }
        scanAll(ExprChildren.of(e), routine);
    }

    private void scanAll(List<Expr> expressions, int routine) {
        for (Expr e : expressions) {
            scan(e, routine);
        }
    }
}
