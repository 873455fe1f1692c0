package trece.vm.compiler.lint;

import java.util.List;
import trece.vm.compiler.syntax.Statement;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.TokenKind;

/** Finds the first statement of each block that no path of execution reaches. Conditions count as unknown. */
final class UnreachableLint {
    private final LintContext context;

    /** Whether a reachable BREAK has been found in the innermost loop. */
    private boolean breaks;

    UnreachableLint(LintContext context) {
        this.context = context;
    }

    void check() {
        context.tree.routines().forEach(routine -> completes(routine.body()));
    }

    /** Checks a block, and returns whether execution can reach its end. */
    private boolean completes(List<Statement> block) {
        for (int i = 0; i < block.size(); i++) {
            if (!completes(block.get(i))) {
                if (i + 1 < block.size()) {
                    warn(block.get(i + 1), block.get(i));
                }
                return false;
            }
        }
        return true;
    }

    private boolean completes(Statement statement) {
        if (statement instanceof Statement.Simple simple) {
            breaks |= simple.keyword() == TokenKind.BREAK;
            return simple.keyword() == TokenKind.FRAME || simple.keyword() == TokenKind.DEBUG;
        } else if (statement instanceof Statement.For loop) {
            return hasBreak(loop.body()) || !loop.tests().isEmpty();
        } else if (statement instanceof Statement.From || statement instanceof Statement.Repeat) {
            hasBreak(SyntaxChildren.blocksOf(statement).get(0));
            return true;
        }
        boolean completes = !runsOneOfItsBlocks(statement);
        for (List<Statement> block : SyntaxChildren.blocksOf(statement)) {
            completes |= completes(block);
        }
        return completes;
    }

    private static boolean runsOneOfItsBlocks(Statement statement) {
        return statement instanceof Statement.If
                || (statement instanceof Statement.Switch choice
                        && choice.arms().stream().anyMatch(arm -> arm.labels().isEmpty()));
    }

    /** Checks the body of a loop, and returns whether it can BREAK out. */
    private boolean hasBreak(List<Statement> body) {
        boolean outer = breaks;
        breaks = false;
        completes(body);
        boolean found = breaks;
        breaks = outer;
        return found;
    }

    private void warn(Statement unreachable, Statement before) {
        String help = before instanceof Statement.For
                ? "the loop above has no BREAK; add one, or delete this"
                : "delete it, or move it above the RETURN, BREAK or CONTINUE";
        context.warn(
                CompileWarning.Kind.UNREACHABLE,
                context.wordAt(unreachable.start()),
                "this statement never runs",
                help);
    }
}
