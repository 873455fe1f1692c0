package trece.vm.compiler.syntax;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.Span;

/**
 * The parsers' place in the source. After a syntax error every token looks {@link TokenKind#ERROR}, so that each rule in
 * progress finishes with what it has, until one of them calls {@link #recover}. The binder thus still sees all that came
 * before the error.
 */
final class TokenStream {
    /** Blocks, brackets and structs together. Every later pass recurses this deep, within a stack of 1 MB. */
    static final int MAX_NESTING = 300;

    private final Lexer lexer;
    private final Diagnostics diagnostics;
    private final Set<CompilerOption> options = EnumSet.noneOf(CompilerOption.class);
    private TokenKind actual;
    private TokenKind current;
    private int previousStart;
    private int previousEnd;
    private int nesting;
    private boolean aborted;

    TokenStream(String text, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        lexer = new Lexer(text, diagnostics);
        current = actual = lexer.next();
    }

    TokenKind current() {
        return current;
    }

    boolean at(TokenKind token) {
        return current == token;
    }

    int start() {
        return lexer.start();
    }

    /** Where a rule that stops here ends. */
    int end() {
        return current == TokenKind.ERROR ? Span.UNFINISHED : previousEnd;
    }

    /** The value of the current number, or the index of the current literal. */
    int number() {
        return lexer.number();
    }

    Name peekName() {
        return lexer.name();
    }

    List<String> literals() {
        return lexer.literals();
    }

    Set<CompilerOption> options() {
        return options;
    }

    boolean has(CompilerOption option) {
        return options.contains(option);
    }

    /** The option holds from the next token on. */
    void enable(CompilerOption option) {
        options.add(option);
        if (option == CompilerOption.CASE_SENSITIVE) {
            lexer.becomeCaseSensitive();
        }
    }

    /** Passes the current token, and returns it. */
    TokenKind advance() {
        TokenKind taken = actual;
        previousStart = lexer.start();
        previousEnd = lexer.end();
        current = actual = lexer.next();
        return taken;
    }

    boolean accept(TokenKind token) {
        boolean found = current == token;
        if (found) {
            advance();
        }
        return found;
    }

    void skipSemicolons() {
        while (at(TokenKind.SEMICOLON)) {
            advance();
        }
    }

    /** Passes a sign that is due; {@code where} goes on from "expected ')'". */
    void expect(TokenKind kind, String where) {
        if (!accept(kind)) {
            failAtPrevious("expected " + kind.describe() + " " + where, "");
        }
    }

    /** Passes the ';' that ends something, and any spare separators after it. */
    void terminator(String where) {
        if (!has(CompilerOption.FREE_SINTAX)) {
            expect(TokenKind.SEMICOLON, where);
        }
        while (at(TokenKind.SEMICOLON) || at(TokenKind.COMMA)) {
            advance();
        }
    }

    /** As {@link #terminator}, where a comma will do as well. */
    void separator(String where) {
        if (!at(TokenKind.COMMA)) {
            terminator(where);
        }
        while (at(TokenKind.SEMICOLON) || at(TokenKind.COMMA)) {
            advance();
        }
    }

    Name name(String what) {
        if (!at(TokenKind.NAME)) {
            failMissing(what, helpIfKeyword());
            return Name.MISSING;
        }
        Name name = lexer.name();
        advance();
        return name;
    }

    /** As {@link #name}, after TYPE and FROM, where DIV blames the token that it found instead. */
    Name operandName(String what) {
        if (!at(TokenKind.NAME)) {
            failExpecting(what, helpIfKeyword());
        }
        return name(what);
    }

    /** Help for an author who may have meant the current token as a name. */
    String helpIfKeyword() {
        boolean reserved =
                !at(TokenKind.ERROR) && TokenKind.keywords().contains(Identifiers.key(lexer.spelling(), false));
        return reserved ? lexer.spelling() + " is a keyword, so nothing can be named that" : "";
    }

    /** Reports that the current token is not what was due. */
    void failExpecting(String what, String help) {
        if (!at(TokenKind.ERROR)) {
            fail("expected " + what + ", but found " + describeCurrent(), help);
        }
    }

    /** As {@link #failExpecting}, for a missing name or TO, which DIV blames on the line of the token before. */
    void failMissing(String what, String help) {
        if (!at(TokenKind.ERROR)) {
            Span span = lexer.startsLineAfter(previousEnd) || actual == TokenKind.END_OF_FILE
                    ? Span.of(previousStart, previousEnd)
                    : Span.of(lexer.start(), lexer.end());
            report(span, "expected " + what + ", but found " + describeCurrent(), help);
        }
    }

    String describeCurrent() {
        return actual == TokenKind.END_OF_FILE ? "the end of the file" : "'" + lexer.spelling() + "'";
    }

    /** Reports an error on the current token, or at the end of the file on the last. */
    void fail(String problem, String help) {
        if (actual == TokenKind.END_OF_FILE) {
            failAtPrevious(problem, help);
        } else {
            report(Span.of(lexer.start(), lexer.end()), problem, help);
        }
    }

    /** Reports a gap, which DIV blames on the token before it. */
    void failAtPrevious(String problem, String help) {
        report(Span.of(previousStart, previousEnd), problem, help);
    }

    /** Reports that a limit is passed, and reads no further. */
    void abort(String problem, String help) {
        fail(problem, help);
        aborted = true;
    }

    private void report(Span span, String problem, String help) {
        if (current != TokenKind.ERROR && !aborted) {
            diagnostics.syntaxError(lexer.start(), span, problem, help);
        }
        current = TokenKind.ERROR;
    }

    /** If lost, skips to one of the landmarks, or past a ';' if that is one of them. */
    void recover(Set<TokenKind> syncTokens) {
        if (current == TokenKind.ERROR) {
            while (actual != TokenKind.END_OF_FILE && (aborted || !syncTokens.contains(actual))) {
                advance();
            }
            current = actual;
            skipSemicolons();
        }
    }

    /** Goes one level deeper, until {@link #leaveNesting}. Past the limit all is lost, which ends the recursion. */
    void enterNesting() {
        if (++nesting > MAX_NESTING) {
            abort("this is nested more than " + MAX_NESTING + " deep", "move a part of it into a FUNCTION");
        }
    }

    void leaveNesting() {
        nesting--;
    }
}
