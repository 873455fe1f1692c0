package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import trece.vm.compiler.source.SourceFile;

/** Parses blocks of statements. */
final class StatementParser {
    private static final Set<TokenKind> LANDMARKS = EnumSet.of(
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

    private final SourceFile source;
    private final TokenStream tokens;
    private final ExpressionParser expressions;

    StatementParser(SourceFile source, TokenStream tokens, ExpressionParser expressions) {
        this.source = source;
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** Parses statements up to the first token that cannot start one. */
    List<Statement> block() {
        List<Statement> block = new ArrayList<>();
        tokens.enter();
        for (tokens.recover(LANDMARKS); startsStatement(tokens.current()); tokens.recover(LANDMARKS)) {
            if (!tokens.skip(TokenKind.SEMICOLON)) {
                block.add(statement());
            }
        }
        tokens.leave();
        return block;
    }

    /** Passes the keyword that closes what {@code opener} began at the offset {@code start}. */
    void close(TokenKind closer, TokenKind opener, int start) {
        if (!tokens.skip(closer)) {
            String help = switch (tokens.current()) {
                case INT, BYTE, WORD, STRING, STRUCT, PRIVATE -> "declare data before BEGIN, under PRIVATE";
                default -> "the " + opener + " on line " + source.lineAt(start) + " is still open";
            };
            tokens.failExpecting((opener == TokenKind.SWITCH ? "CASE, DEFAULT or " : "a statement or ") + closer, help);
        }
    }

    private static boolean startsStatement(TokenKind token) {
        return switch (token) {
            case SEMICOLON, IF, SWITCH, WHILE, REPEAT, LOOP, FOR, FROM, CLONE -> true;
            case FRAME, RETURN, BREAK, CONTINUE, DEBUG -> true;
            default -> ExpressionParser.starts(token);
        };
    }

    private Statement statement() {
        int start = tokens.start();
        if (ExpressionParser.starts(tokens.current())) {
            Expression expression = expressions.statement();
            tokens.stop("after this statement");
            return new Statement.Action(expression, start);
        }
        TokenKind keyword = tokens.take();
        return switch (keyword) {
            case IF -> ifStatement(start);
            case SWITCH -> switchStatement(start);
            case WHILE -> new Statement.For(List.of(), List.of(condition()), List.of(), body(keyword, start), start);
            case LOOP -> new Statement.For(List.of(), List.of(), List.of(), body(keyword, start), start);
            case REPEAT -> repeatStatement(start);
            case FOR -> forStatement(start);
            case FROM -> fromStatement(start);
            case CLONE -> new Statement.Clone(body(keyword, start), start);
            default -> command(keyword, start);
        };
    }

    private Statement ifStatement(int start) {
        Expression condition = condition();
        List<Statement> then = block();
        List<Statement> otherwise = tokens.skip(TokenKind.ELSE) ? block() : List.of();
        close(TokenKind.END, TokenKind.IF, start);
        return new Statement.If(condition, then, otherwise, start);
    }

    private Statement switchStatement(int start) {
        Expression value = condition();
        tokens.recover(LANDMARKS);
        tokens.skipSemicolons();
        List<Statement.Arm> arms = new ArrayList<>();
        while (tokens.at(TokenKind.CASE) || tokens.at(TokenKind.DEFAULT)) {
            arms.add(arm());
        }
        close(TokenKind.END, TokenKind.SWITCH, start);
        return new Statement.Switch(value, arms, start);
    }

    private Statement.Arm arm() {
        int start = tokens.start();
        TokenKind keyword = tokens.take();
        List<Statement.Label> labels = new ArrayList<>();
        if (keyword == TokenKind.CASE) {
            do {
                Expression low = expressions.expression();
                labels.add(new Statement.Label(low, tokens.skip(TokenKind.RANGE) ? expressions.expression() : null));
            } while (tokens.skip(TokenKind.COMMA));
        }
        tokens.stop("or ':' before the statements of this arm");
        List<Statement> body = body(keyword, start);
        tokens.skipSemicolons();
        return new Statement.Arm(labels, body, start);
    }

    private Statement repeatStatement(int start) {
        List<Statement> body = block();
        close(TokenKind.UNTIL, TokenKind.REPEAT, start);
        return new Statement.Repeat(body, condition(), start);
    }

    private Statement forStatement(int start) {
        tokens.expect(TokenKind.OPEN, "after FOR");
        List<Expression> first = list(TokenKind.SEMICOLON);
        List<Expression> tests = list(TokenKind.SEMICOLON);
        List<Expression> steps = list(TokenKind.CLOSE);
        return new Statement.For(first, tests, steps, body(TokenKind.FOR, start), start);
    }

    private List<Expression> list(TokenKind closer) {
        List<Expression> list = new ArrayList<>();
        if (!tokens.at(closer)) {
            do {
                list.add(expressions.expression());
            } while (tokens.skip(TokenKind.COMMA));
        }
        tokens.expect(closer, "in FOR (start; test; step)");
        return list;
    }

    private Statement fromStatement(int start) {
        Name counter = tokens.operandName("the variable that FROM counts with");
        tokens.expect(TokenKind.ASSIGN, "after the variable of FROM");
        Expression first = expressions.expression();
        if (!tokens.skip(TokenKind.TO)) {
            tokens.failInGap("TO", "write FROM i = 0 TO 9;");
        }
        Expression last = expressions.expression();
        Expression step = tokens.skip(TokenKind.STEP) ? expressions.expression() : null;
        tokens.stop("before the statements of FROM");
        return new Statement.From(counter, first, last, step, body(TokenKind.FROM, start), start);
    }

    private Statement command(TokenKind keyword, int start) {
        Expression value = null;
        boolean takesValue = keyword == TokenKind.FRAME || keyword == TokenKind.RETURN;
        if (takesValue && tokens.skip(TokenKind.OPEN) && !tokens.skip(TokenKind.CLOSE)) {
            value = expressions.expression();
            tokens.expect(TokenKind.CLOSE, "after this value");
        }
        tokens.stop(takesValue && value == null ? "or a value in parentheses after this" : "after this statement");
        return new Statement.Command(keyword, value, start);
    }

    private Expression condition() {
        parenthesis(TokenKind.OPEN, "before the condition");
        Expression condition = expressions.condition();
        parenthesis(TokenKind.CLOSE, "after the condition");
        return condition;
    }

    private void parenthesis(TokenKind parenthesis, String where) {
        if (tokens.has(CompilerOption.FREE_SINTAX)) {
            tokens.skip(parenthesis);
        } else {
            tokens.expect(parenthesis, where);
        }
    }

    private List<Statement> body(TokenKind opener, int start) {
        List<Statement> body = block();
        close(TokenKind.END, opener, start);
        return body;
    }
}
