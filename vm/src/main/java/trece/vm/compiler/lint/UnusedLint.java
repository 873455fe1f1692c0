package trece.vm.compiler.lint;

import java.util.BitSet;
import java.util.List;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.core.builtin.Argument;
import trece.vm.core.memory.MemoryMap;

/** Finds constants, variables and routines that are declared and never named again. */
final class UnusedLint {
    private final LintContext context;

    UnusedLint(LintContext context) {
        this.context = context;
    }

    /**
     * Parameters are not checked, because calls must match them, nor fields, which often mirror a file's layout. A module
     * can reach globals, locals and processes by name, so those are not checked in a program that imports one.
     */
    void check() {
        SyntaxTree.Sections sections = context.tree.sections();
        boolean hasModules = !context.tree.imports().isEmpty();
        sections.constants().forEach(constant -> check(constant.name(), "constant"));
        if (!hasModules) {
            BitSet saved = savedCells();
            for (Declaration global : sections.globals()) {
                if (context.model.symbolOf(global.name()) instanceof Variable variable
                        && !saved.get(variable.offset())) {
                    check(global.name(), "global");
                }
            }
            sections.locals().forEach(local -> check(local.name(), "local"));
        }
        for (SyntaxTree.RoutineDefinition routine : context.tree.routines()) {
            routine.privates().forEach(variable -> check(variable.name(), "private"));
            if (routine.keyword() == TokenKind.FUNCTION) {
                check(routine.name(), "function");
            } else if (routine.keyword() == TokenKind.PROCESS && !hasModules) {
                check(routine.name(), "process");
            }
        }
    }

    /** The cells that are saved or loaded as a block. Deleting a global there would change the layout of a file. */
    private BitSet savedCells() {
        BitSet cells = new BitSet();
        for (Expression expression : context.expressions) {
            if (context.model.valueOf(expression) instanceof Expr.BuiltinCall call) {
                List<Expr> arguments = call.arguments();
                for (int i = 0; i < arguments.size(); i++) {
                    if (arguments.get(i) instanceof Expr.Constant start
                            && start.value() >= 0
                            && start.value() < MemoryMap.MAX_PROGRAM_CELLS
                            && call.builtin().roleOf(i) == Argument.Role.BLOCK_ADDRESS) {
                        int rest = MemoryMap.MAX_PROGRAM_CELLS - start.value();
                        int length = i + 1 < arguments.size() && arguments.get(i + 1) instanceof Expr.Constant known
                                ? Math.max(0, Math.min(known.value(), rest))
                                : rest;
                        cells.set(start.value(), start.value() + length);
                    }
                }
            }
        }
        return cells;
    }

    private void check(Name name, String kind) {
        Symbol symbol = context.model.symbolOf(name);
        if (symbol != null && !context.model.isReferenced(symbol)) {
            context.warn(
                    CompileWarning.Kind.UNUSED,
                    name,
                    "the " + kind + " " + name.spelling() + " is never used",
                    "delete it, or end its line with // nowarn");
        }
    }
}
