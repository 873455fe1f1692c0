package trece.vm.compiler.bind;

import java.util.List;
import java.util.Set;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.core.builtin.BuiltinTable;

/** The state that all parts of the binder share. */
record BindContext(
        ProgramSource source,
        Diagnostics diagnostics,
        BuiltinTable builtins,
        Set<CompilerOption> options,
        boolean strict,
        Scope scope,
        ImportBinder modules,
        LiteralPool literals) {
    SemanticModel model() {
        return scope.model();
    }

    int line(Span span) {
        return source.lineAt(span.start());
    }

    /** Reports an error, and returns the operand that suppresses errors in the enclosing expression. */
    Operand error(Span span, String problem, String help) {
        diagnostics.error(span, problem, help);
        return Operand.ERROR;
    }

    /** A call of a built-in whose origin is {@code COMPILER}: a string operator or a runtime check. */
    Expr operator(String name, Span span, Expr... arguments) {
        return new Expr.BuiltinCall(builtins.operator(name), List.of(arguments), line(span));
    }

    /** Whether {@code --strict} is on, and neither this option nor {@code _no_check} turns the check off. */
    boolean checksUnless(CompilerOption off) {
        return strict && !options.contains(off) && !options.contains(CompilerOption.NO_CHECK);
    }
}
