package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.vm.compiler.flow.ExprChildren;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;

/**
 * The variables that a method with a loop keeps in JVM locals. They are a write-through cache: every store still goes to
 * memory, so pointers, built-ins and error reports read the truth, and after anything that could have written to one
 * behind its back they are all loaded again. HotSpot drops the loads that nothing uses.
 */
final class RegisterCache {
    static final RegisterCache NONE = new RegisterCache(List.of());

    /** More would only be spilled to the stack. */
    private static final int MAX_COUNT = 16;

    private static final int LOAD_BYTES = 11;

    /** A read inside a loop counts for this many outside it. */
    private static final int LOOP_WEIGHT = 8;

    private final List<Integer> variables;

    private RegisterCache(List<Integer> variables) {
        this.variables = variables;
    }

    /** Picks the variables that loops read most, as many as the method has room to keep reloading. */
    static RegisterCache choose(List<Op> ops, StaticAddresses addresses, int spareBytes) {
        UseCounts counts = new UseCounts(addresses);
        counts.count(ops, 0);
        int room = Math.min(MAX_COUNT, spareBytes / (LOAD_BYTES * counts.reloads));
        List<Integer> chosen = new ArrayList<>();
        while (chosen.size() < room && !counts.reads.isEmpty()) {
            chosen.add(counts.removeMostRead());
        }
        return new RegisterCache(chosen);
    }

    /** Whether this operation, apart from its operands, may write a variable without naming it. */
    static boolean clobbers(Expr e, StaticAddresses addresses) {
        if (e instanceof Expr.BuiltinCall builtinCall) {
            return !builtinCall.builtin().about().preservesMemory();
        } else if (e instanceof Expr.Assign assign) {
            return addresses.of(assign.place()) == StaticAddresses.NONE;
        } else if (e instanceof Expr.IncDec incDec) {
            return addresses.of(incDec.place()) == StaticAddresses.NONE;
        }
        return e instanceof Expr.Call || e instanceof Expr.ExternalCall;
    }

    int count() {
        return variables.size();
    }

    int variable(int register) {
        return variables.get(register);
    }

    /** The register that holds a variable, or -1. */
    int of(int variable) {
        return variables.indexOf(variable);
    }

    /** How many cells from this variable on, up to a limit, are in no register. */
    int uncachedCellsFrom(int base, int limit) {
        int gap = limit;
        for (int variable : variables) {
            int distance = StaticAddresses.position(variable) - StaticAddresses.position(base);
            if (StaticAddresses.isOwn(variable) == StaticAddresses.isOwn(base) && distance >= 0) {
                gap = Math.min(gap, distance);
            }
        }
        return gap;
    }

    /** Weighs the reads of each variable, and counts the places where registers would have to be loaded. */
    private static final class UseCounts {
        private final StaticAddresses addresses;
        private final TreeMap<Integer, Double> reads = new TreeMap<>();
        private int reloads = 1;

        UseCounts(StaticAddresses addresses) {
            this.addresses = addresses;
        }

        void count(List<Op> ops, int loops) {
            for (Op op : ops) {
                if (op instanceof Op.Outlined || op instanceof Op.Debug) {
                    reloads++;
                    continue;
                }
                for (Expr operand : op.operands()) {
                    count(operand, loops);
                }
                for (List<Op> body : op.bodies()) {
                    count(body, op instanceof Op.Loop ? loops + 1 : loops);
                }
            }
        }

        int removeMostRead() {
            Map.Entry<Integer, Double> busiest = reads.firstEntry();
            for (Map.Entry<Integer, Double> entry : reads.entrySet()) {
                busiest = entry.getValue() > busiest.getValue() ? entry : busiest;
            }
            int variable = busiest.getKey();
            reads.remove(variable);
            return variable;
        }

        private void count(Expr e, int loops) {
            if (clobbers(e, addresses)) {
                reloads++;
            } else if (e instanceof Expr.Load load) {
                read(load.place(), loops);
            } else if (e instanceof Expr.IncDec incDec) {
                read(incDec.place(), loops);
            } else if (e instanceof Expr.Assign assign && assign.operator() != null) {
                read(assign.place(), loops);
            }
            for (Expr operand : ExprChildren.of(e)) {
                count(operand, loops);
            }
        }

        private void read(Place place, int loops) {
            int variable = addresses.of(place);
            if (loops > 0 && variable != StaticAddresses.NONE) {
                reads.put(variable, reads.getOrDefault(variable, 0.0) + Math.pow(LOOP_WEIGHT, loops));
            }
        }
    }
}
