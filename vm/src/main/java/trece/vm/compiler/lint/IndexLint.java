package trece.vm.compiler.lint;

import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Expression;

/** Finds constant indexes that are outside the bounds of their table. */
final class IndexLint {
    private final LintContext context;

    IndexLint(LintContext context) {
        this.context = context;
    }

    void check() {
        for (Expression expression : context.expressions) {
            if (expression instanceof Expression.Path path
                    && !path.indexes().isEmpty()
                    && context.model.symbolOf(path.name()) instanceof Variable table
                    && table.type().bounds().size() == path.indexes().size()) {
                for (int i = 0; i < path.indexes().size(); i++) {
                    check(table, path.indexes().get(i), table.type().bounds().get(i));
                }
            }
        }
    }

    /** A string has one more byte than its bound gives, for the terminating 0. */
    private void check(Variable table, Expression index, int bound) {
        int value = context.constantOf(index).orElse(0);
        if (value < 0 || value > (table.type().is(DataType.Kind.STRING) ? bound + 1 : bound)) {
            context.warn(
                    CompileWarning.Kind.INDEX_RANGE,
                    index,
                    "the index " + value + " is outside " + table.name() + ", so this reaches other data",
                    "use an index from 0 to " + bound
                            + (table.predefined() || value < 0 ? "" : ", or raise the bound"));
        }
    }
}
