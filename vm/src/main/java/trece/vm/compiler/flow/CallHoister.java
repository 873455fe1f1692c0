package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.ir.Expr;

/**
 * Moves each call that can suspend out of its expression, into an op of its own. The operands that are evaluated before
 * the call are spilled to temporaries, so the JVM's operand stack is empty when the routine suspends: {@code a + f(b) *
 * 2} becomes {@code t0 = a; t1 = await f(b);} and the remainder {@code t0 + t1 * 2}. A large expression is split in the
 * same way, so that any op fits in a method.
 */
final class CallHoister {
    /**
     * An expression with more operations is split. This is part of the save state format and must not change: it
     * determines the numbers of the temporaries that a state holds. Tune method sizes in {@code MethodSplitter}.
     */
    private static final int FROZEN_MAX_OPERATIONS = 100;

    private final CallGraph calls;
    private int points;
    private int temps;

    CallHoister(CallGraph calls) {
        this.calls = calls;
    }

    int nextPoint() {
        return ++points;
    }

    /** Frees the temporaries from index {@code count} on. */
    void freeTempsFrom(int count) {
        temps = count;
    }

    /** Appends the hoisted ops to {@code out}, and returns the remainder of the expression. */
    Expr hoist(Expr e, List<Op> out) {
        int size = size(e);
        if (size <= FROZEN_MAX_OPERATIONS && !maySuspend(e)) {
            return e;
        }
        List<Expr> operands = new ArrayList<>(ExprChildren.of(e));
        boolean polls = e instanceof Expr.BuiltinCall && calls.suspends(e);
        int spilled = polls || size > FROZEN_MAX_OPERATIONS ? operands.size() : lastToSuspend(operands);
        for (int i = 0; i < operands.size(); i++) {
            Expr operand = hoist(operands.get(i), out);
            operands.set(i, i < spilled ? spill(operand, out) : operand);
        }
        Expr rest = ExprChildren.replace(e, operands);
        if (polls) {
            out.add(new Op.Poll(nextPoint()));
        } else if (rest instanceof Expr.Call call && calls.suspends(call)) {
            out.add(new Op.Await(nextPoint(), call, temps));
            return new Expr.Temp(temps++);
        }
        return rest;
    }

    /** Appends an op that stores the value in a temporary, unless the value cannot change, and returns its reader. */
    Expr spill(Expr e, List<Op> out) {
        if (e instanceof Expr.Constant || e instanceof Expr.LocalAddress || e instanceof Expr.Temp) {
            return e;
        }
        out.add(new Op.Spill(temps, e));
        return new Expr.Temp(temps++);
    }

    private int lastToSuspend(List<Expr> operands) {
        int last = operands.size() - 1;
        while (last > 0 && !maySuspend(operands.get(last))) {
            last--;
        }
        return last;
    }

    private boolean maySuspend(Expr e) {
        for (Expr operand : ExprChildren.of(e)) {
            if (maySuspend(operand)) {
                return true;
            }
        }
        return calls.suspends(e);
    }

    private static int size(Expr e) {
        return count(e, 0);
    }

    /** Adds an expression's operations to a count. It stops at the limit, so that long chains take linear time. */
    private static int count(Expr e, int before) {
        int count = before + 1;
        for (Expr operand : ExprChildren.of(e)) {
            if (count > FROZEN_MAX_OPERATIONS) {
                break;
            }
            count = count(operand, count);
        }
        return count;
    }
}
