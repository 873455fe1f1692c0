package trece.vm.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax tree of a statement. */
public sealed interface Statement {
    /** The offset of its first token. */
    int start();

    record ExpressionStatement(Expression expression, int start) implements Statement {}

    record If(Expression condition, List<Statement> then, List<Statement> otherwise, int start) implements Statement {}

    record Switch(Expression value, List<Arm> arms, int start) implements Statement {}

    /** An arm without labels is DEFAULT. */
    record Arm(List<Label> labels, List<Statement> body, int start) {}

    record Label(Expression low, @Nullable Expression high) {}

    /** A FOR loop. WHILE is a FOR with only a test, and LOOP is a FOR with no parts. */
    record For(
            List<Expression> initialisers,
            List<Expression> tests,
            List<Expression> steps,
            List<Statement> body,
            int start)
            implements Statement {}

    record Repeat(List<Statement> body, Expression condition, int start) implements Statement {}

    record From(
            Name counter,
            Expression first,
            Expression last,
            @Nullable Expression step,
            List<Statement> body,
            int start) implements Statement {}

    record Clone(List<Statement> body, int start) implements Statement {}

    /** FRAME or RETURN, which may have a value, or BREAK, CONTINUE or DEBUG. */
    record Simple(TokenKind keyword, @Nullable Expression value, int start) implements Statement {}
}
