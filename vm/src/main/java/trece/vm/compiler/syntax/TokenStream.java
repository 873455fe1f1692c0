package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.Span;

/**
 * The parsers' position in the token sequence, with panic-mode error recovery.
 *
 * <p>After a syntax error the current token reads as {@link TokenKind#ERROR}, so every rule in progress returns a
 * partial node, until one of them calls {@link #recover}. The binder therefore still sees everything before the error.
 */
final class TokenStream {
    /** Counts blocks, brackets and structs together. Every later pass must recurse this deep within a 1 MB stack. */
    static final int MAX_NESTING = 300;

    private final Diagnostics diagnostics;
    private final Set<CompilerOption> options = EnumSet.noneOf(CompilerOption.class);
    private final List<String> literals = new ArrayList<>();

    /** The files that have included the current one, innermost last. */
    private final List<Position> includers = new ArrayList<>();

    private Lexer lexer;

    /** The kind of the current token, even while {@link #current} is ERROR. */
    private TokenKind actual;

    private TokenKind current;
    private int previousStart;
    private int previousEnd;
    private int nesting;
    private boolean aborted;

    private record Position(Lexer lexer, TokenKind actual, int previousStart, int previousEnd) {}

    TokenStream(ProgramSource.Part main, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        lexer = new Lexer(main, literals, diagnostics);
        current = actual = lexer.next();
    }

    /** Reads the tokens of an included file, up to its own END_OF_FILE, until {@link #leaveFile}. */
    void enterFile(ProgramSource.Part part) {
        includers.add(new Position(lexer, actual, previousStart, previousEnd));
        diagnostics.switchFile(previousEnd - 1, part.offsetBase());
        lexer = new Lexer(part, literals, diagnostics);
        if (has(CompilerOption.CASE_SENSITIVE)) {
            lexer.becomeCaseSensitive();
        }
        previousStart = previousEnd = part.offsetBase();
        current = actual = lexer.next();
    }

    /** Skips the rest of an included file, and returns to the token after its INCLUDE. */
    void leaveFile() {
        while (actual != TokenKind.END_OF_FILE) {
            advance();
        }
        Position outer = includers.remove(includers.size() - 1);
        diagnostics.switchFile(lexer.start(), outer.lexer().start());
        lexer = outer.lexer();
        actual = outer.actual();
        current = aborted ? TokenKind.ERROR : actual;
        previousStart = outer.previousStart();
        previousEnd = outer.previousEnd();
    }

    boolean inIncludedFile() {
        return !includers.isEmpty();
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

    /** The end offset for a node that ends at the previous token. */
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
        return literals;
    }

    Set<CompilerOption> options() {
        return options;
    }

    boolean has(CompilerOption option) {
        return options.contains(option);
    }

    /** The option applies from the next token on. */
    void enable(CompilerOption option) {
        options.add(option);
        if (option == CompilerOption.CASE_SENSITIVE) {
            lexer.becomeCaseSensitive();
        }
    }

    /** Consumes the current token, and returns its kind. */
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

    /** Consumes a required token. {@code where} completes the message, which starts as in "expected ')'". */
    void expect(TokenKind kind, String where) {
        if (!accept(kind)) {
            failAtPrevious("expected " + kind.describe() + " " + where, "");
        }
    }

    /** Consumes the ';' that ends a statement or declaration, and any extra ';' and ',' after it. */
    void terminator(String where) {
        if (!has(CompilerOption.FREE_SINTAX)) {
            expect(TokenKind.SEMICOLON, where);
        }
        while (at(TokenKind.SEMICOLON) || at(TokenKind.COMMA)) {
            advance();
        }
    }

    /** As {@link #terminator}, but a comma is accepted too. */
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

    /** As {@link #name}, but a missing name is reported at the current token, as DIV does after TYPE and FROM. */
    Name operandName(String what) {
        if (!at(TokenKind.NAME)) {
            failExpecting(what, helpIfKeyword());
        }
        return name(what);
    }

    /** The suggested fix if the current token is a keyword that may have been meant as a name, else empty. */
    String helpIfKeyword() {
        boolean reserved =
                !at(TokenKind.ERROR) && TokenKind.keywords().contains(Identifiers.key(lexer.spelling(), false));
        return reserved ? lexer.spelling() + " is a keyword, so nothing can be named that" : "";
    }

    /** Reports that the current token is not the expected one. */
    void failExpecting(String what, String help) {
        if (!at(TokenKind.ERROR)) {
            fail("expected " + what + ", but found " + describeCurrent(), help);
        }
    }

    /** As {@link #failExpecting}, for a missing name or TO, which DIV reports on the previous token's line. */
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

    /** Reports an error at the current token, or at the last token if the file has ended. */
    void fail(String problem, String help) {
        if (actual == TokenKind.END_OF_FILE) {
            failAtPrevious(problem, help);
        } else {
            report(Span.of(lexer.start(), lexer.end()), problem, help);
        }
    }

    /** Reports an error at the previous token, which is where DIV reports a missing one. */
    void failAtPrevious(String problem, String help) {
        report(Span.of(previousStart, previousEnd), problem, help);
    }

    /** Reports that a limit is exceeded. The rest of the source is skipped. */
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

    /** After a syntax error, skips to the next of {@code syncTokens}, and past it if it is a ';'. */
    void recover(Set<TokenKind> syncTokens) {
        if (current == TokenKind.ERROR) {
            while (actual != TokenKind.END_OF_FILE && (aborted || !syncTokens.contains(actual))) {
                advance();
            }
            current = actual;
            skipSemicolons();
        }
    }

    /** Enters a nesting level, until {@link #leaveNesting}. Exceeding the limit aborts, which ends the recursion. */
    void enterNesting() {
        if (++nesting > MAX_NESTING) {
            abort("this is nested more than " + MAX_NESTING + " deep", "move a part of it into a FUNCTION");
        }
    }

    void leaveNesting() {
        nesting--;
    }
}
