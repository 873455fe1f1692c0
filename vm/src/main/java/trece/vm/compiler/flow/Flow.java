package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.ir.Routine;

/**
 * A routine as a state machine.
 *
 * @param index its place in the program
 * @param prologue stores the arguments, which are the first temps, and ends with {@link Op.Begin}
 */
public record Flow(int index, Routine routine, List<Op> prologue, List<Op> body) {
    /** Every op of the body, however deep, in source order. */
    public List<Op> allOps() {
        List<Op> all = new ArrayList<>();
        collect(body, all);
        return all;
    }

    private static void collect(List<Op> ops, List<Op> all) {
        for (Op op : ops) {
            all.add(op);
            for (List<Op> inner : op.bodies()) {
                collect(inner, all);
            }
        }
    }
}
