package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import trece.vm.compiler.source.ProgramSource;

/** Parses blocks of statements. */
final class StatementParser {
    /** Where parsing continues after a syntax error in a statement. */
    private static final Set<TokenKind> SYNC_TOKENS = EnumSet.of(
            TokenKind.SEMICOLON,
            TokenKind.IF,
            TokenKind.SWITCH,
            TokenKind.WHILE,
            TokenKind.REPEAT,
            TokenKind.LOOP,
            TokenKind.FOR,
            TokenKind.FROM,
            TokenKind.CLONE,
            TokenKind.ELSE,
            TokenKind.UNTIL,
            TokenKind.CASE,
            TokenKind.DEFAULT,
            TokenKind.END,
            TokenKind.PROCESS,
            TokenKind.FUNCTION);

    private final ProgramSource source;
    private final TokenStream tokens;
    private final ExpressionParser expressions;

    StatementParser(ProgramSource source, TokenStream tokens, ExpressionParser expressions) {
        this.source = source;
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** Parses statements up to the first token that cannot start one. */
    List<Statement> block() {
        List<Statement> block = new ArrayList<>();
        tokens.enterNesting();
        for (tokens.recover(SYNC_TOKENS); startsStatement(tokens.current()); tokens.recover(SYNC_TOKENS)) {
            if (tokens.at(TokenKind.INCLUDE)) {
                tokens.fail(
                        "INCLUDE cannot go among statements",
                        "put it where a declaration or a routine can start; is an END missing above this?");
            } else if (!tokens.accept(TokenKind.SEMICOLON)) {
                block.add(statement());
            }
        }
        tokens.leaveNesting();
        return block;
    }

    /** Consumes the keyword that closes the block which {@code opener} began at the offset {@code start}. */
    void expectCloser(TokenKind closer, TokenKind opener, int start) {
        if (!tokens.accept(closer)) {
            String help = switch (tokens.current()) {
                case INT, BYTE, WORD, STRING, STRUCT, PRIVATE -> "declare data before BEGIN, under PRIVATE";
                default -> "the " + opener + " on " + source.describeLine(start, start) + " is still open";
            };
            tokens.failExpecting((opener == TokenKind.SWITCH ? "CASE, DEFAULT or " : "a statement or ") + closer, help);
        }
    }

    private static boolean startsStatement(TokenKind token) {
        return switch (token) {
            case SEMICOLON, IF, SWITCH, WHILE, REPEAT, LOOP, FOR, FROM, CLONE -> true;
            case FRAME, RETURN, BREAK, CONTINUE, DEBUG, INCLUDE -> true;
            default -> ExpressionParser.canStart(token);
        };
    }

    private Statement statement() {
        int start = tokens.start();
        if (ExpressionParser.canStart(tokens.current())) {
            Expression expression = expressions.statement();
            tokens.terminator("after this statement");
            return new Statement.ExpressionStatement(expression, start);
        }
        TokenKind keyword = tokens.advance();
        return switch (keyword) {
            case IF -> ifStatement(start);
            case SWITCH -> switchStatement(start);
            case WHILE -> new Statement.For(List.of(), List.of(condition()), List.of(), body(keyword, start), start);
            case LOOP -> new Statement.For(List.of(), List.of(), List.of(), body(keyword, start), start);
            case REPEAT -> repeatStatement(start);
            case FOR -> forStatement(start);
            case FROM -> fromStatement(start);
            case CLONE -> new Statement.Clone(body(keyword, start), start);
            default -> simpleStatement(keyword, start);
        };
    }

    private Statement ifStatement(int start) {
        Expression condition = condition();
        List<Statement> then = block();
        List<Statement> otherwise = tokens.accept(TokenKind.ELSE) ? block() : List.of();
        expectCloser(TokenKind.END, TokenKind.IF, start);
        return new Statement.If(condition, then, otherwise, start);
    }

    private Statement switchStatement(int start) {
        Expression value = condition();
        tokens.recover(SYNC_TOKENS);
        tokens.skipSemicolons();
        List<Statement.Arm> arms = new ArrayList<>();
        while (tokens.at(TokenKind.CASE) || tokens.at(TokenKind.DEFAULT)) {
            arms.add(arm());
        }
        expectCloser(TokenKind.END, TokenKind.SWITCH, start);
        return new Statement.Switch(value, arms, start);
    }

    private Statement.Arm arm() {
        int start = tokens.start();
        TokenKind keyword = tokens.advance();
        List<Statement.Label> labels = new ArrayList<>();
        if (keyword == TokenKind.CASE) {
            do {
                Expression low = expressions.expression();
                labels.add(new Statement.Label(low, tokens.accept(TokenKind.RANGE) ? expressions.expression() : null));
            } while (tokens.accept(TokenKind.COMMA));
        }
        tokens.terminator("or ':' before the statements of this arm");
        List<Statement> body = body(keyword, start);
        tokens.skipSemicolons();
        return new Statement.Arm(labels, body, start);
    }

    private Statement repeatStatement(int start) {
        List<Statement> body = block();
        expectCloser(TokenKind.UNTIL, TokenKind.REPEAT, start);
        return new Statement.Repeat(body, condition(), start);
    }

    private Statement forStatement(int start) {
        tokens.expect(TokenKind.OPEN_PAREN, "after FOR");
        List<Expression> first = list(TokenKind.SEMICOLON);
        List<Expression> tests = list(TokenKind.SEMICOLON);
        List<Expression> steps = list(TokenKind.CLOSE_PAREN);
        return new Statement.For(first, tests, steps, body(TokenKind.FOR, start), start);
    }

    private List<Expression> list(TokenKind closer) {
        List<Expression> list = new ArrayList<>();
        if (!tokens.at(closer)) {
            do {
                list.add(expressions.expression());
            } while (tokens.accept(TokenKind.COMMA));
        }
        tokens.expect(closer, "in FOR (start; test; step)");
        return list;
    }

    private Statement fromStatement(int start) {
        Name counter = tokens.operandName("the variable that FROM counts with");
        tokens.expect(TokenKind.ASSIGN, "after the variable of FROM");
        Expression first = expressions.expression();
        if (!tokens.accept(TokenKind.TO)) {
            tokens.failMissing("TO", "write FROM i = 0 TO 9;");
        }
        Expression last = expressions.expression();
        Expression step = tokens.accept(TokenKind.STEP) ? expressions.expression() : null;
        tokens.terminator("before the statements of FROM");
        return new Statement.From(counter, first, last, step, body(TokenKind.FROM, start), start);
    }

    private Statement simpleStatement(TokenKind keyword, int start) {
        Expression value = null;
        boolean takesValue = keyword == TokenKind.FRAME || keyword == TokenKind.RETURN;
        if (takesValue && tokens.accept(TokenKind.OPEN_PAREN) && !tokens.accept(TokenKind.CLOSE_PAREN)) {
            value = expressions.expression();
            tokens.expect(TokenKind.CLOSE_PAREN, "after this value");
        }
        tokens.terminator(
                takesValue && value == null ? "or a value in parentheses after this" : "after this statement");
        return new Statement.Simple(keyword, value, start);
    }

    private Expression condition() {
        parenthesis(TokenKind.OPEN_PAREN, "before the condition");
        Expression condition = expressions.condition();
        parenthesis(TokenKind.CLOSE_PAREN, "after the condition");
        return condition;
    }

    private void parenthesis(TokenKind parenthesis, String where) {
        if (tokens.has(CompilerOption.FREE_SINTAX)) {
            tokens.accept(parenthesis);
        } else {
            tokens.expect(parenthesis, where);
        }
    }

    private List<Statement> body(TokenKind opener, int start) {
        List<Statement> body = block();
        expectCloser(TokenKind.END, opener, start);
        return body;
    }
}
