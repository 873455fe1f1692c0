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
            new RoutineScanner(i).walk(routines.get(i));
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

    private final class RoutineScanner extends RoutineWalker {
        private final int routine;

        RoutineScanner(int routine) {
            this.routine = routine;
        }

        @Override
        protected void visit(Stmt statement) {
            if (statement instanceof Stmt.Frame) {
                reachesFrame.set(routine);
            }
        }

        @Override
        protected void visit(Expr e) {
            if (e instanceof Expr.Call call) {
                callers.get(call.routine()).add(routine);
            } else if (e instanceof Expr.BuiltinCall builtinCall) {
                needsHeap |= builtinCall.builtin().about().needsHeap();
                reachesPoll.set(routine, reachesPoll.get(routine) || suspends(e));
            }
        }
    }
}
