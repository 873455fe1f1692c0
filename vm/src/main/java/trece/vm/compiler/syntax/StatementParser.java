package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import trece.vm.compiler.source.SourceFile;

/** Parses blocks of statements. */
final class StatementParser {
    private static final Set<Token> LANDMARKS = EnumSet.of(
            Token.SEMICOLON,
            Token.IF,
            Token.SWITCH,
            Token.WHILE,
            Token.REPEAT,
            Token.LOOP,
            Token.FOR,
            Token.FROM,
            Token.CLONE,
            Token.ELSE,
            Token.UNTIL,
            Token.CASE,
            Token.DEFAULT,
            Token.END,
            Token.PROCESS,
            Token.FUNCTION);

    private final SourceFile source;
    private final Tokens tokens;
    private final ExpressionParser expressions;

    StatementParser(SourceFile source, Tokens tokens, ExpressionParser expressions) {
        this.source = source;
        this.tokens = tokens;
        this.expressions = expressions;
    }

    /** Parses statements up to the first token that cannot start one. */
    List<Statement> block() {
        List<Statement> block = new ArrayList<>();
        tokens.enter();
        for (tokens.recover(LANDMARKS); startsStatement(tokens.current()); tokens.recover(LANDMARKS)) {
            if (!tokens.skip(Token.SEMICOLON)) {
                block.add(statement());
            }
        }
        tokens.leave();
        return block;
    }

    /** Passes the keyword that closes what {@code opener} began at the offset {@code start}. */
    void close(Token closer, Token opener, int start) {
        if (!tokens.skip(closer)) {
            String help = switch (tokens.current()) {
                case INT, BYTE, WORD, STRING, STRUCT, PRIVATE -> "declare data before BEGIN, under PRIVATE";
                default -> "the " + opener + " on line " + source.lineAt(start) + " is still open";
            };
            tokens.failExpecting((opener == Token.SWITCH ? "CASE, DEFAULT or " : "a statement or ") + closer, help);
        }
    }

    private static boolean startsStatement(Token token) {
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
        Token keyword = tokens.take();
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
        List<Statement> otherwise = tokens.skip(Token.ELSE) ? block() : List.of();
        close(Token.END, Token.IF, start);
        return new Statement.If(condition, then, otherwise, start);
    }

    private Statement switchStatement(int start) {
        Expression value = condition();
        tokens.recover(LANDMARKS);
        tokens.skipSemicolons();
        List<Statement.Arm> arms = new ArrayList<>();
        while (tokens.at(Token.CASE) || tokens.at(Token.DEFAULT)) {
            arms.add(arm());
        }
        close(Token.END, Token.SWITCH, start);
        return new Statement.Switch(value, arms, start);
    }

    private Statement.Arm arm() {
        int start = tokens.start();
        Token keyword = tokens.take();
        List<Statement.Label> labels = new ArrayList<>();
        if (keyword == Token.CASE) {
            do {
                Expression low = expressions.expression();
                labels.add(new Statement.Label(low, tokens.skip(Token.RANGE) ? expressions.expression() : null));
            } while (tokens.skip(Token.COMMA));
        }
        tokens.stop("or ':' before the statements of this arm");
        List<Statement> body = body(keyword, start);
        tokens.skipSemicolons();
        return new Statement.Arm(labels, body, start);
    }

    private Statement repeatStatement(int start) {
        List<Statement> body = block();
        close(Token.UNTIL, Token.REPEAT, start);
        return new Statement.Repeat(body, condition(), start);
    }

    private Statement forStatement(int start) {
        tokens.expect(Token.OPEN, "after FOR");
        List<Expression> first = list(Token.SEMICOLON);
        List<Expression> tests = list(Token.SEMICOLON);
        List<Expression> steps = list(Token.CLOSE);
        return new Statement.For(first, tests, steps, body(Token.FOR, start), start);
    }

    private List<Expression> list(Token closer) {
        List<Expression> list = new ArrayList<>();
        if (!tokens.at(closer)) {
            do {
                list.add(expressions.expression());
            } while (tokens.skip(Token.COMMA));
        }
        tokens.expect(closer, "in FOR (start; test; step)");
        return list;
    }

    private Statement fromStatement(int start) {
        Name counter = tokens.operandName("the variable that FROM counts with");
        tokens.expect(Token.ASSIGN, "after the variable of FROM");
        Expression first = expressions.expression();
        if (!tokens.skip(Token.TO)) {
            tokens.failInGap("TO", "write FROM i = 0 TO 9;");
        }
        Expression last = expressions.expression();
        Expression step = tokens.skip(Token.STEP) ? expressions.expression() : null;
        tokens.stop("before the statements of FROM");
        return new Statement.From(counter, first, last, step, body(Token.FROM, start), start);
    }

    private Statement command(Token keyword, int start) {
        Expression value = null;
        boolean takesValue = keyword == Token.FRAME || keyword == Token.RETURN;
        if (takesValue && tokens.skip(Token.OPEN) && !tokens.skip(Token.CLOSE)) {
            value = expressions.expression();
            tokens.expect(Token.CLOSE, "after this value");
        }
        tokens.stop(takesValue && value == null ? "or a value in parentheses after this" : "after this statement");
        return new Statement.Command(keyword, value, start);
    }

    private Expression condition() {
        parenthesis(Token.OPEN, "before the condition");
        Expression condition = expressions.condition();
        parenthesis(Token.CLOSE, "after the condition");
        return condition;
    }

    private void parenthesis(Token parenthesis, String where) {
        if (tokens.has(Option.FREE_SINTAX)) {
            tokens.skip(parenthesis);
        } else {
            tokens.expect(parenthesis, where);
        }
    }

    private List<Statement> body(Token opener, int start) {
        List<Statement> body = block();
        close(Token.END, opener, start);
        return body;
    }
}
