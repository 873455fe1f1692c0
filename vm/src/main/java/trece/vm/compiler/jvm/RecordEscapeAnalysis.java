package trece.vm.compiler.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import trece.vm.compiler.flow.ExprChildren;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.flow.StateMachine;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.ir.Routine;
import trece.vm.core.memory.Local;

/**
 * Finds the routines whose process record does not escape, so that calls between them can reuse records through {@link
 * trece.vm.core.process.CallRecordPool} instead of creating and removing a process each time.
 *
 * <p>A routine is <i>non-escaping</i> if it cannot suspend, calls no built-in and no module, accesses only whole cells,
 * names none of its reserved fields and family links, and calls only non-escaping routines. The first four are checked
 * for each routine; escaping then propagates to callers until nothing changes, so recursion is allowed. A routine that is too large for one method counts as escaping.
 *
 * <p>A computed address could still point into a record. That is checked at run time: see {@code CallRecordPool.guard}.
 * The analysis also lists the cells that each routine assigns, which are all that a reused record needs reset.
 */
final class RecordEscapeAnalysis {
    /** Resetting more variables than this is no faster than making a new record. */
    private static final int MAX_ASSIGNED = 32;

    private final StaticAddresses addresses;
    private final BitSet nonEscaping = new BitSet();
    private final List<Set<Integer>> assigned = new ArrayList<>();
    private final List<List<Integer>> callers = new ArrayList<>();

    RecordEscapeAnalysis(List<StateMachine> machines, StaticAddresses addresses) {
        this.addresses = addresses;
        for (int i = 0; i < machines.size(); i++) {
            assigned.add(new TreeSet<>());
            callers.add(new ArrayList<>());
        }
        ArrayDeque<Integer> escaping = new ArrayDeque<>();
        for (StateMachine machine : machines) {
            if (isLocallyNonEscaping(machine)) {
                nonEscaping.set(machine.index());
            } else {
                escaping.add(machine.index());
            }
        }
        while (!escaping.isEmpty()) {
            for (int caller : callers.get(escaping.remove())) {
                if (nonEscaping.get(caller)) {
                    nonEscaping.clear(caller);
                    escaping.add(caller);
                }
            }
        }
    }

    boolean isNonEscaping(int routine) {
        return nonEscaping.get(routine);
    }

    /** Whether a non-escaping routine calls this one, which is then non-escaping too. */
    boolean isCacheable(int routine) {
        for (int caller : callers.get(routine)) {
            if (nonEscaping.get(caller)) {
                return true;
            }
        }
        return false;
    }

    /** The offsets in its own record that a non-escaping routine assigns. */
    Set<Integer> assignedBy(int routine) {
        return assigned.get(routine);
    }

    private boolean isLocallyNonEscaping(StateMachine machine) {
        return machine.routine().kind() != Routine.Kind.MAIN
                && allowsAll(machine.prologue(), machine.index())
                && allowsAll(machine.body(), machine.index())
                && assigned.get(machine.index()).size() <= MAX_ASSIGNED
                && new OpSummary(machine.prologue()).bytes() + new OpSummary(machine.body()).bytes()
                        <= MethodPlan.MAX_CALL_BYTES;
    }

    private boolean allowsAll(List<Op> ops, int routine) {
        for (Op op : ops) {
            if (op instanceof Op.Resumable
                    || op instanceof Op.Debug
                    || (op instanceof Op.EndPrologue end && end.mayOverrunPrivates())) {
                return false;
            }
            if (!allowsEach(op.operands(), routine)) {
                return false;
            }
            for (List<Op> body : op.bodies()) {
                if (!allowsAll(body, routine)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean allowsEach(List<Expr> expressions, int routine) {
        for (Expr e : expressions) {
            if (!allows(e, routine) || !allowsEach(ExprChildren.of(e), routine)) {
                return false;
            }
        }
        return true;
    }

    private boolean allows(Expr e, int routine) {
        if (e instanceof Expr.Load load) {
            return allows(load.place());
        } else if (e instanceof Expr.Assign assign) {
            return allowsStore(assign.place(), routine);
        } else if (e instanceof Expr.IncDec incDec) {
            return allowsStore(incDec.place(), routine);
        } else if (e instanceof Expr.Call call) {
            callers.get(call.routine()).add(routine);
        }
        return !(e instanceof Expr.BuiltinCall || e instanceof Expr.ExternalCall);
    }

    private boolean allowsStore(Place place, int routine) {
        int variable = addresses.of(place);
        if (variable != StaticAddresses.NONE && StaticAddresses.isOwn(variable)) {
            assigned.get(routine).add(StaticAddresses.position(variable));
        }
        return allows(place);
    }

    private static boolean allows(Place place) {
        return place instanceof Place.Cell cell
                && !(cell.address() instanceof Expr.LocalAddress own && own.offset() < Local.PRIORITY);
    }
}
