package trece.vm.compiler.bind;

import java.util.List;
import java.util.Set;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.core.builtin.BuiltinTable;

/** What every part of the binder needs to know about the source in hand. */
record BindContext(
        SourceFile source,
        Diagnostics diagnostics,
        BuiltinTable builtins,
        Set<CompilerOption> options,
        boolean strict,
        Scope scope,
        ImportBinder modules,
        LiteralPool literals) {
    int line(Span span) {
        return source.lineAt(span.start());
    }

    /** Reports an error, and returns the operand that keeps what is around it from reporting more. */
    Operand error(Span span, String problem, String help) {
        diagnostics.error(span, problem, help);
        return Operand.ERROR;
    }

    /** A call of one of the methods in {@code trece.vm.operator}. */
    Expr operator(String name, Span span, Expr... arguments) {
        return new Expr.BuiltinCall(builtins.operator(name), List.of(arguments), line(span));
    }

    /** Whether {@code --strict} is on, and neither this option nor {@code _no_check} turns the check off. */
    boolean checksUnless(CompilerOption off) {
        return strict && !options.contains(off) && !options.contains(CompilerOption.NO_CHECK);
    }
}
