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
 * The variables that a method keeps in JVM locals, here called registers. Only a method that has a loop and no resume
 * point has any; it gets those at static addresses that its loops read most.
 *
 * <p>DIV variables live in one array, where any pointer or overrun can reach them, so the cache is write-through. A
 * read uses the register. A store writes both the register and memory, so memory is always current for pointers,
 * built-ins and error reports. After any operation that may write memory by another route (see {@link #clobbers}), all
 * registers are reloaded. HotSpot removes the reloads whose values are never used.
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

    /** Picks the variables that loops read most, limited so that the code for reloads fits in {@code spareBytes}. */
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

    /** The number of cells from {@code base} to the first that is in a register, at most {@code limit}. */
    int uncachedCellsFrom(int base, int limit) {
        return StaticAddresses.cellsBefore(variables, base, limit);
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
