package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.TokenKind.Precedence;

/** Parses expressions by precedence climbing. */
final class ExpressionParser {
    /** Later passes recurse once for each operand of a chain such as {@code a + b + c}. DIV 2 allows 512. */
    static final int MAX_OPERANDS = 1000;

    /** Not counting initialiser lists. This many compile in a 256 MB heap, and are over 4 MB of ordinary source. */
    static final int MAX_PROGRAM_OPERANDS = 700_000;

    /** The context of an expression, which changes a few rules. */
    private enum Use {
        VALUE,
        /** A missing operand is reported at the current token, not at the previous one. */
        STATEMENT,
        /** An item of an initialiser list. Calls are not parsed, so that {@code n (1, 2)} can be a repetition. */
        ITEM
    }

    private final TokenStream tokens;
    private Use use = Use.VALUE;
    private int operands;
    private int programOperands;

    /** Whether {@code =} means {@code ==} here. */
    private boolean assignCompares;

    ExpressionParser(TokenStream tokens) {
        this.tokens = tokens;
    }

    static boolean canStart(TokenKind token) {
        return switch (token) {
            case NAME, NUMBER_LITERAL, STRING_LITERAL, ID, TYPE, SIZEOF, OPEN_PAREN, OPEN_BRACKET -> true;
            default -> isPrefix(token);
        };
    }

    private static boolean isPrefix(TokenKind token) {
        return switch (token) {
            case PLUS, MINUS, NEG, NOT, OFFSET, AMPERSAND, POINTER, STAR, CARET, INCREMENT, DECREMENT -> true;
            default -> false;
        };
    }

    Expression expression() {
        begin(Use.VALUE);
        return assignment();
    }

    Expression statement() {
        begin(Use.STATEMENT);
        return assignment();
    }

    Expression item() {
        begin(Use.ITEM);
        return tokens.at(TokenKind.STRING_LITERAL) ? literal() : assignment();
    }

    Expression condition() {
        if (tokens.has(CompilerOption.EXTENDED_CONDITIONS)) {
            return expression();
        }
        begin(Use.VALUE);
        assignCompares = tokens.has(CompilerOption.SIMPLE_CONDITIONS);
        Expression condition = infix(Precedence.LOGIC);
        assignCompares = false;
        if (tokens.current().precedence == Precedence.ASSIGNMENT) {
            tokens.fail(
                    "a condition cannot assign",
                    "write == to compare, or put the assignment in its own parentheses;"
                            + " run a DIV 1 program with --div1");
        }
        return condition;
    }

    Expression.StringLiteral literal() {
        int start = tokens.start();
        int index = tokens.number();
        tokens.advance();
        return new Expression.StringLiteral(index, start, tokens.end());
    }

    private void begin(Use use) {
        this.use = use;
        operands = 0;
    }

    private Expression assignment() {
        Expression target = infix(Precedence.LOGIC);
        if (tokens.current().precedence != Precedence.ASSIGNMENT) {
            return target;
        }
        int at = tokens.start();
        TokenKind operator = tokens.advance();
        Expression value = nested();
        return new Expression.Assignment(operator, at, target, value, target.start(), tokens.end());
    }

    private Expression infix(int minPrecedence) {
        Expression left = unary();
        while (true) {
            TokenKind operator = assignCompares && tokens.at(TokenKind.ASSIGN) ? TokenKind.EQUAL : tokens.current();
            if (operator.precedence < minPrecedence) {
                return left;
            }
            tokens.advance();
            Expression right = infix(operator.precedence + 1);
            left = new Expression.Infix(operator, left, right, left.start(), tokens.end());
        }
    }

    private Expression unary() {
        countOperand();
        int start = tokens.start();
        if (isPrefix(tokens.current())) {
            TokenKind operator = tokens.advance();
            tokens.enterNesting();
            Expression operand = unary();
            tokens.leaveNesting();
            return new Expression.Prefix(operator, operand, start, tokens.end());
        }
        return members(postfix(primary()));
    }

    private Expression members(Expression owner) {
        if (!tokens.accept(TokenKind.DOT)) {
            return owner;
        }
        countOperand();
        tokens.enterNesting();
        Expression path = members(postfix(path(owner, tokens.name("a field or a local after the '.'"))));
        tokens.leaveNesting();
        return path;
    }

    private Expression postfix(Expression operand) {
        if (!tokens.at(TokenKind.INCREMENT) && !tokens.at(TokenKind.DECREMENT)) {
            return operand;
        }
        TokenKind operator = tokens.advance();
        return new Expression.Postfix(operator, operand, operand.start(), tokens.end());
    }

    private Expression primary() {
        int start = tokens.start();
        if (tokens.at(TokenKind.NAME)) {
            Name name = tokens.name("a name");
            return use != Use.ITEM && tokens.accept(TokenKind.OPEN_PAREN) ? call(name) : path(null, name);
        } else if (tokens.at(TokenKind.STRING_LITERAL)) {
            return literal();
        } else if (tokens.at(TokenKind.NUMBER_LITERAL)) {
            int value = tokens.number();
            tokens.advance();
            return new Expression.NumberLiteral(value, start, tokens.end());
        } else if (tokens.accept(TokenKind.OPEN_PAREN)) {
            return new Expression.Parenthesised(enclosed(TokenKind.CLOSE_PAREN), start, tokens.end());
        } else if (tokens.accept(TokenKind.OPEN_BRACKET)) {
            return new Expression.Indirect(enclosed(TokenKind.CLOSE_BRACKET), start, tokens.end());
        } else if (tokens.accept(TokenKind.ID)) {
            return new Expression.OwnId(start, tokens.end());
        } else if (tokens.accept(TokenKind.TYPE)) {
            return new Expression.TypeOf(tokens.operandName("the name of a process after TYPE"), start, tokens.end());
        } else if (tokens.accept(TokenKind.SIZEOF)) {
            tokens.expect(TokenKind.OPEN_PAREN, "after SIZEOF");
            Name name = tokens.name("the name of a variable");
            tokens.expect(TokenKind.CLOSE_PAREN, "after the name: SIZEOF takes no index or field");
            return new Expression.SizeOf(name, start, tokens.end());
        }
        return missing();
    }

    private Expression missing() {
        if (use == Use.STATEMENT) {
            tokens.failExpecting("a value", "");
        } else {
            tokens.failAtPrevious("expected a value after this, but found " + tokens.describeCurrent(), "");
        }
        return new Expression.Missing(tokens.start(), Span.UNFINISHED);
    }

    private Expression call(Name name) {
        List<Expression> arguments = tokens.at(TokenKind.CLOSE_PAREN) ? List.of() : list();
        tokens.expect(TokenKind.CLOSE_PAREN, "or ',' after this argument");
        return new Expression.Call(name, arguments, name.start(), tokens.end());
    }

    private Expression path(@Nullable Expression owner, Name name) {
        List<Expression> indexes = List.of();
        if (tokens.accept(TokenKind.OPEN_BRACKET)) {
            indexes = list();
            tokens.expect(TokenKind.CLOSE_BRACKET, "after this index");
        }
        return new Expression.Path(owner, name, indexes, owner == null ? name.start() : owner.start(), tokens.end());
    }

    private List<Expression> list() {
        List<Expression> list = new ArrayList<>(2);
        do {
            list.add(nested());
        } while (tokens.accept(TokenKind.COMMA));
        return list;
    }

    private Expression enclosed(TokenKind closer) {
        Expression inner = nested();
        tokens.expect(closer, "after this");
        return inner;
    }

    private Expression nested() {
        boolean outer = assignCompares;
        assignCompares = false;
        tokens.enterNesting();
        Expression inner = assignment();
        tokens.leaveNesting();
        assignCompares = outer;
        return inner;
    }

    private void countOperand() {
        if (++operands > MAX_OPERANDS) {
            tokens.abort("this expression has more than " + MAX_OPERANDS + " operands", "split it into statements");
        } else if (use != Use.ITEM && ++programOperands > MAX_PROGRAM_OPERANDS) {
            tokens.abort("this program has more than " + MAX_PROGRAM_OPERANDS + " operands", "keep data in tables");
        }
    }
}
