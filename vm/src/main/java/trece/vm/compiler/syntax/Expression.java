package trece.vm.compiler.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Span;

/** The syntax tree of an expression. Parentheses are kept, because they affect which operands count as strings. */
public sealed interface Expression extends Span {
    record NumberLiteral(int value, int start, int end) implements Expression {}

    /** The string at this index of {@link SyntaxTree#literals}. */
    record StringLiteral(int index, int start, int end) implements Expression {}

    /** {@code ID}. */
    record OwnId(int start, int end) implements Expression {}

    record TypeOf(Name name, int start, int end) implements Expression {}

    record SizeOf(Name name, int start, int end) implements Expression {}

    record Parenthesised(Expression inner, int start, int end) implements Expression {}

    /** {@code [address]}. */
    record Indirect(Expression address, int start, int end) implements Expression {}

    record Call(Name name, List<Expression> arguments, int start, int end) implements Expression {}

    /** {@code owner.name[indexes]}, where the owner is a struct, a process id, or absent. */
    record Path(@Nullable Expression owner, Name name, List<Expression> indexes, int start, int end)
            implements Expression {
        public boolean isPlainName() {
            return owner == null && indexes.isEmpty();
        }
    }

    record Prefix(TokenKind operator, Expression operand, int start, int end) implements Expression {}

    record Postfix(TokenKind operator, Expression operand, int start, int end) implements Expression {}

    record Infix(TokenKind operator, Expression left, Expression right, int start, int end) implements Expression {}

    record Assignment(TokenKind operator, int operatorStart, Expression target, Expression value, int start, int end)
            implements Expression {}

    /** The placeholder for an operand that a syntax error left out. */
    record Missing(int start, int end) implements Expression {}
}
