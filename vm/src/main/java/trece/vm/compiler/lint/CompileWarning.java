package trece.vm.compiler.lint;

import java.util.Locale;
import trece.vm.compiler.source.Diagnostic;
import trece.vm.compiler.source.ProgramSource;

/** One warning, and the check that produced it. */
public record CompileWarning(Kind kind, Diagnostic diagnostic) {
    public enum Kind {
        EVEN_CONDITION,
        STRING_CASE,
        TEMPORARY_STRING,
        MISSING_OFFSET,
        INDEX_RANGE,
        UNREACHABLE,
        MISSING_ASSET,
        UNUSED;

        /** The name that users see, such as {@code index-range}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Formats it as an error is formatted, with its kind in brackets. */
    public String render(ProgramSource source) {
        return new Diagnostic(diagnostic.span(), diagnostic.problem() + " [" + kind.id() + "]", diagnostic.help())
                .render(source, "warning");
    }
}
