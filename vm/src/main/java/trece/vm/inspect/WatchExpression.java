package trece.vm.inspect;

import java.util.List;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.TokenKind;

/** A DIV expression that the debugger evaluates, as a watch or as the condition of a breakpoint. It changes nothing. */
public final class WatchExpression {
    private static final int MAX_LENGTH = 1000;

    private final String text;
    final Expression tree;
    final List<String> literals;

    private WatchExpression(String text, Expression tree, List<String> literals) {
        this.text = text;
        this.tree = tree;
        this.literals = literals;
    }

    /** Names are not looked up yet. IllegalArgumentException says why if the text is not such an expression. */
    public static WatchExpression parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("an expression has at most " + MAX_LENGTH + " characters");
        }
        ProgramSource source = ProgramSource.of(SourceFile.of("", text));
        Diagnostics diagnostics = new Diagnostics(source);
        Parser parser = new Parser(source, IncludeResolver.NONE, diagnostics);
        Expression tree = parser.expression();
        if (!diagnostics.errors().isEmpty()) {
            throw new IllegalArgumentException(diagnostics.errors().get(0).problem());
        }
        checkHasNoEffect(tree);
        return new WatchExpression(text.strip(), tree, parser.literals());
    }

    public String text() {
        return text;
    }

    private static void checkHasNoEffect(Expression expression) {
        if (expression instanceof Expression.Call) {
            throw new IllegalArgumentException("the debugger calls no functions, since they could change the game");
        } else if (expression instanceof Expression.Assignment
                || expression instanceof Expression.Postfix
                || (expression instanceof Expression.Prefix prefix
                        && (prefix.operator() == TokenKind.INCREMENT || prefix.operator() == TokenKind.DECREMENT))) {
            throw new IllegalArgumentException("this would change a variable; to compare, write ==");
        }
        SyntaxChildren.operandsOf(expression).forEach(WatchExpression::checkHasNoEffect);
    }
}
