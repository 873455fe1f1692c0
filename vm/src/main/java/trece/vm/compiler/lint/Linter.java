package trece.vm.compiler.lint;

import java.util.List;
import java.util.function.Predicate;
import trece.vm.compiler.SourceAnalysis;

/** Runs every check on a program. */
public final class Linter {
    private Linter() {}

    /**
     * Returns the warnings in source order. A line that ends in the comment {@code // nowarn} has none.
     *
     * @param assetExists whether the running program would find a file of a given name
     */
    public static List<CompileWarning> warnings(SourceAnalysis analysis, Predicate<String> assetExists) {
        LintContext context = new LintContext(analysis);
        VariableUsage usage = new VariableUsage(context);
        new ConditionLint(context, usage).check();
        new ArgumentLint(context, usage, assetExists).check();
        new IndexLint(context).check();
        if (analysis.isFullyParsed()) {
            new UnreachableLint(context).check();
            new UnusedLint(context).check();
        }
        return context.warnings();
    }
}
