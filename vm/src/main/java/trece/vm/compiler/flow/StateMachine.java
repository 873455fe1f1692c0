package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Routine;

/**
 * A routine as a state machine.
 *
 * @param index its place in the program
 * @param locals the start of every record
 * @param prologue stores the arguments, which are the first temps, and ends with {@link Op.EndPrologue}
 */
public record StateMachine(int index, Routine routine, DataSegment locals, List<Op> prologue, List<Op> body) {
    /** The value that a cell of the record starts with. */
    public int initialValue(int offset) {
        int at = offset;
        for (DataSegment segment : List.of(locals, routine.parameters(), routine.privates())) {
            if (at < segment.length()) {
                return segment.get(at);
            }
            at -= segment.length();
        }
        throw new IndexOutOfBoundsException(offset);
    }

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
