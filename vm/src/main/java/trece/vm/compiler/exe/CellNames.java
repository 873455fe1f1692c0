package trece.vm.compiler.exe;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;

/** Names cells for a disassembly: a predefined variable by its name, and the program's own data by its address. */
final class CellNames {
    private final List<Variable> globals;
    private final List<Variable> locals;
    private final int localCells;

    CellNames(ExecutableHeader header, MemoryImage image) {
        globals = image.predefinedGlobals();
        locals = image.predefinedLocals();
        localCells = header.recordLocalCells();
    }

    /** The cell at {@code address + index}, where the index is computed at run time or absent. */
    String global(int address, @Nullable Expr index, Function<Expr, String> printer) {
        return name(globals, MemoryImage.GLOBAL_TABLE, address, index, printer);
    }

    /** The same for a cell of a process's record. */
    String local(int offset, @Nullable Expr index, Function<Expr, String> printer) {
        String table = offset < localCells ? MemoryImage.LOCAL_TABLE : MemoryImage.PRIVATE_TABLE;
        return name(locals, table, offset, index, printer);
    }

    private static String name(
            List<Variable> predefined, String table, int offset, @Nullable Expr index, Function<Expr, String> printer) {
        String name = find(predefined, offset, index, printer);
        return name != null ? name : table + "[" + offset + (index == null ? "" : " + " + printer.apply(index)) + "]";
    }

    /** Null if no variable holds the cell, or if the index does not select one of that variable's elements. */
    private static @Nullable String find(
            List<Variable> variables, int offset, @Nullable Expr index, Function<Expr, String> printer) {
        for (Variable variable : variables) {
            if (offset >= variable.offset()
                    && offset - variable.offset() < variable.type().cells()) {
                String path = within(variable.type(), offset - variable.offset(), index, printer);
                return path == null ? null : variable.name() + path;
            }
        }
        return null;
    }

    /** The indexes and fields that lead to a cell of a variable of this type, as in {@code [2].x0}. */
    private static @Nullable String within(
            DataType type, int offset, @Nullable Expr index, Function<Expr, String> printer) {
        boolean isStruct = type.is(DataType.Kind.STRUCT);
        int elementCells = isStruct ? type.structType().cells() : 1;
        boolean isTable = type.elementCount() > 1 && !type.is(DataType.Kind.STRING);
        String subscript = "";
        if (isTable) {
            Expr element = index == null ? new Expr.Constant(offset / elementCells) : quotient(index, elementCells);
            if (element == null || (index != null && offset >= elementCells)) {
                return null;
            }
            subscript = "[" + printer.apply(element) + "]";
        }
        Expr rest = isTable ? null : index;
        if (!isStruct) {
            return rest == null && (isTable || offset == 0) ? subscript : null;
        }
        String field = find(type.structType().fields(), offset % elementCells, rest, printer);
        return field == null ? null : subscript + "." + field;
    }

    /** The expression that was multiplied by {@code factor} to give this one, if it has that form. */
    private static @Nullable Expr quotient(Expr product, int factor) {
        if (product instanceof Expr.Binary binary
                && binary.operator() == Operator.MULTIPLY
                && binary.right().equals(new Expr.Constant(factor))) {
            return binary.left();
        }
        return factor == 1 ? product : null;
    }
}
