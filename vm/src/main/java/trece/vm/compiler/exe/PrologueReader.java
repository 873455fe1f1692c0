package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import trece.vm.compiler.exe.Opcode.Kind;
import trece.vm.compiler.ir.DataSegment;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.CompileException;

/**
 * Reads a routine's prologue. It lays out the record after the locals, with {@code skip} for the parameters that are
 * new names and {@code privates} for starting values, and in between it stores the arguments. Each new string parameter
 * has a {@code privates} of its own, so only one that follows the last store holds the routine's privates.
 */
final class PrologueReader {
    private final RoutineCode routine;
    private final DataSegment parameters;
    private final DataSegment privates;

    PrologueReader(Executable executable, RoutineCode routine) throws CompileException {
        this.routine = routine;
        int[] cells = new int[sizeOf(executable, routine)];
        int cursor = 0;
        int privatesStart = cells.length;
        for (Instruction instruction : routine.prologue()) {
            int count = cellsLaidOutBy(instruction);
            if (instruction.kind() == Kind.PRIVATES) {
                int[] values = executable.cells(instruction.operand() - count, instruction.operand());
                System.arraycopy(values, 0, cells, cursor, count);
                privatesStart = Math.min(privatesStart, cursor);
            } else if (storesArgument(instruction)) {
                privatesStart = cells.length;
            }
            cursor += count;
        }
        parameters = new DataSegment(Arrays.copyOfRange(cells, 0, privatesStart));
        privates = new DataSegment(Arrays.copyOfRange(cells, privatesStart, cells.length));
    }

    /** The cells of new parameters and privates that a routine adds to the locals. */
    static int sizeOf(Executable executable, RoutineCode routine) throws CompileException {
        int size = 0;
        for (Instruction instruction : routine.prologue()) {
            int count = cellsLaidOutBy(instruction);
            if (count < 0 || count > executable.header().privateCells() - size) {
                throw executable.badCode(instruction.address(), "the privates do not fit the size in the header");
            }
            size += count;
        }
        return size;
    }

    DataSegment parameters() {
        return parameters;
    }

    DataSegment privates() {
        return privates;
    }

    /** Returns an expression for each argument, which stores it in its parameter. */
    List<Expr> readStores(ExpressionBuilder expressions, int line) throws CompileException {
        List<Expr> stores = new ArrayList<>();
        for (Instruction instruction : routine.prologue()) {
            if (expressions.execute(instruction, line)) {
                continue;
            }
            Kind kind = instruction.kind();
            if (storesArgument(instruction) && stores.size() < routine.arity()) {
                stores.add(store(expressions, instruction.opcode(), new Expr.Temp(stores.size())));
            } else if (kind != Kind.SKIP && kind != Kind.PRIVATES && (kind != Kind.IMPORT || routine.index() > 0)) {
                throw expressions.badCode(instruction.opcode().mnemonic() + " is out of place in this prologue");
            }
            // For a pointer parameter with bounds, DIV's compiler leaves a constant beneath the place.
            while (!expressions.isEmpty()) {
                expressions.discardConstant();
            }
        }
        if (stores.size() < routine.arity()) {
            throw expressions.badCode(
                    "the routine stores " + stores.size() + " of its " + routine.arity() + " arguments");
        }
        return stores;
    }

    private static Expr store(ExpressionBuilder expressions, Opcode opcode, Expr argument) throws CompileException {
        if (opcode.kind() == Kind.STRING_PARAMETER) {
            return expressions.checkedOperator("copy", expressions.pop(), argument);
        }
        Place place = expressions.popPlace(opcode);
        return new Expr.Assign(
                place,
                null,
                place instanceof Place.Cell ? argument : expressions.operator("narrow_argument", argument));
    }

    private static boolean storesArgument(Instruction instruction) {
        return instruction.kind() == Kind.PARAMETER || instruction.kind() == Kind.STRING_PARAMETER;
    }

    private static int cellsLaidOutBy(Instruction instruction) {
        return switch (instruction.kind()) {
            case SKIP -> instruction.operand();
            case PRIVATES -> instruction.operand() - (instruction.address() + 2);
            default -> 0;
        };
    }
}
