package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.ir.Expr;

/**
 * Lifts out of an expression each call that can suspend, after whatever is evaluated before it, which is kept in temps.
 * {@code a + f(b) * 2} becomes {@code t0 = a; t1 = await f(b);} and what is left, {@code t0 + t1 * 2}. An expression too
 * large for one method is cut up in the same way.
 */
final class CallHoister {
    /** So many operations always fit the largest method that HotSpot compiles. */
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

    /** Frees every temp from this one on. */
    void freeTempsFrom(int count) {
        temps = count;
    }

    /** Adds the ops that must come first, and returns what is left of the expression. */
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

    /** Evaluates an expression now, and returns one that gives the same value later. */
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

    /** Adds an expression's operations to a count, giving up past the limit so that long chains take linear time. */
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
