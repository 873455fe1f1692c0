package trece.vm.compiler.lint;

import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;

/** Finds constants, variables and routines that are declared and never named again. */
final class UnusedLint {
    private final LintContext context;

    UnusedLint(LintContext context) {
        this.context = context;
    }

    /** Parameters are not checked, because calls must match them, nor fields, which often mirror a file's layout. */
    void check() {
        SyntaxTree.Sections sections = context.tree.sections();
        sections.constants().forEach(constant -> check(constant.name(), "constant"));
        sections.globals().forEach(global -> check(global.name(), "global"));
        sections.locals().forEach(local -> check(local.name(), "local"));
        for (SyntaxTree.RoutineDefinition routine : context.tree.routines()) {
            routine.privates().forEach(variable -> check(variable.name(), "private"));
            if (routine.keyword() != TokenKind.PROGRAM) {
                check(routine.name(), routine.keyword() == TokenKind.PROCESS ? "process" : "function");
            }
        }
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
