package trece.vm.compiler.jvm;

import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.MemoryMap;

/** Tells the cells whose address is known to be good from those that need checking. */
final class StaticAddresses {
    /** No variable: the place is found at run time. */
    static final int NONE = Integer.MIN_VALUE;

    private final MemoryMap map;

    StaticAddresses(MemoryMap map) {
        this.map = map;
    }

    /** Names a fixed cell by one int: a global by its address, and a cell of the own record by {@code ~offset}. */
    int of(Place place) {
        return place instanceof Place.Cell cell ? at(cell.address()) : NONE;
    }

    int at(Expr address) {
        if (address instanceof Expr.Constant constant && constant.value() >= 0 && constant.value() < map.root()) {
            return constant.value();
        }
        // The scheduler looks at a process's own priority and status after its turn, but must be told of a new type.
        if (address instanceof Expr.LocalAddress own
                && own.offset() >= 0
                && own.offset() < map.recordCells()
                && own.offset() != Local.PROCESS_TYPE) {
            return ~own.offset();
        }
        return NONE;
    }

    static boolean isOwn(int variable) {
        return variable < 0;
    }

    /** The address of a global, or the offset of an own cell. */
    static int position(int variable) {
        return isOwn(variable) ? ~variable : variable;
    }

    /** How many cells from this one on hold data that the scheduler need not hear about. */
    int unwatchedCellsFrom(int variable) {
        if (!isOwn(variable)) {
            return map.root() - variable;
        }
        return position(variable) < Local.COUNT ? 0 : map.recordCells() - position(variable);
    }
}
