package trece.vm.compiler.jvm;

import java.util.List;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.MemoryMap;

/** Identifies the places whose address is known at compile time to be valid, so that they need no bounds check. */
final class StaticAddresses {
    /** The code of a place whose address is computed or must be checked. */
    static final int NONE = Integer.MIN_VALUE;

    private final MemoryMap map;

    StaticAddresses(MemoryMap map) {
        this.map = map;
    }

    /**
     * Encodes a place as one int: a global as its address, a cell of the running process's record as {@code ~offset},
     * and any other as {@link #NONE}.
     */
    int of(Place place) {
        return place instanceof Place.Cell cell ? at(cell.address()) : NONE;
    }

    int at(Expr address) {
        if (address instanceof Expr.Constant constant && constant.value() >= 0 && constant.value() < map.root()) {
            return constant.value();
        }
        // The scheduler rereads a process's priority and status after its turn, but a write to its type must go
        // through Memory, which notifies the scheduler.
        if (address instanceof Expr.LocalAddress own
                && own.offset() >= 0
                && own.offset() < map.recordCells()
                && own.offset() != Local.PROCESS_TYPE) {
            return ~own.offset();
        }
        return NONE;
    }

    /** The static address that a computed address is an offset from, or NONE. */
    int tableOf(Expr address) {
        Expr base = address;
        while (base instanceof Expr.Binary sum && sum.operator() == Operator.ADD) {
            base = sum.left();
        }
        return at(base);
    }

    /** The number of cells from {@code base} to the first of these variables, at most {@code limit}. */
    static int cellsBefore(List<Integer> variables, int base, int limit) {
        int gap = limit;
        for (int variable : variables) {
            int distance = position(variable) - position(base);
            if (isOwn(variable) == isOwn(base) && distance >= 0) {
                gap = Math.min(gap, distance);
            }
        }
        return gap;
    }

    static boolean isOwn(int variable) {
        return variable < 0;
    }

    /** The address of a global, or the offset of a cell in the running process's record. */
    static int position(int variable) {
        return isOwn(variable) ? ~variable : variable;
    }

    /** The number of cells from this one on that can be written without notifying the scheduler. */
    int unwatchedCellsFrom(int variable) {
        if (!isOwn(variable)) {
            return map.root() - variable;
        }
        return position(variable) < Local.COUNT ? 0 : map.recordCells() - position(variable);
    }
}
