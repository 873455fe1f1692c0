package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Routine;

/**
 * A routine in a form that can be suspended and resumed without a JVM thread of its own.
 *
 * <p>Each op at which the routine can suspend is a <i>resume point</i>, numbered from 1 in source order; 0 is the start
 * of the body. There are four kinds: {@link Op.Frame}, {@link Op.Clone}, {@link Op.Await} and {@link Op.Poll}. To
 * suspend, the routine stores the number in its thinker slot and returns. To resume, it is called with that number, and
 * a switch at its start jumps to the point.
 *
 * <p>No other state lives in the JVM frame. Variables are in the console's memory, and {@link CallHoister} has spilled
 * the intermediate values of a suspended expression to numbered temporaries in the thinker slot. A suspended process is
 * therefore only its record, its resume point and its temporaries, which is what a save state holds.
 *
 * @param index the routine's index in the program
 * @param locals the initial values of the locals, which start every record
 * @param prologue stores the arguments, which are the first temporaries, and ends with {@link Op.EndPrologue}
 */
public record StateMachine(int index, Routine routine, DataSegment locals, List<Op> prologue, List<Op> body) {
    /** How many cells of the record have an initial value. */
    public int initialisedCells() {
        return locals.length()
                + routine.parameters().length()
                + routine.privates().length();
    }

    /** The initial value of a cell of the record. */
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

    /** Every op of the body, nested ones included, in source order. */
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
