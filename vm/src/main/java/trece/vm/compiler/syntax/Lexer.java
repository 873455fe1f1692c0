package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Span;

/**
 * Splits a source into tokens. It reads one at a time, because {@code _case_sensitive} changes how the rest is read.
 */
public final class Lexer {
    private static final int ASCII = 128;

    private final char[] text;

    /** The offset of {@link #text} in the program. Positions in this class are relative to it. */
    private final int base;

    private final Diagnostics diagnostics;
    private final Map<String, TokenKind> keywords = new HashMap<>();

    /** The operators and punctuation, indexed by first character, longest first. */
    private final List<List<Lexeme>> punctuation = new ArrayList<>();

    /** A cache of the words read so far, so that each is folded once and its strings are shared. */
    private final Map<String, Lexeme> words = new HashMap<>();

    private final List<String> literals;

    /** Set by {@link #tokenize}: comments are tokens, and adjacent string literals stay separate. */
    private boolean keepsComments;

    private boolean caseSensitive;
    private int start;
    private int end;

    /** The end of the blanks and comments that were skipped while looking for a string literal. */
    private int lookaheadEnd;

    private Lexeme word = new Lexeme(TokenKind.NAME, "", "");
    private int number;

    private record Lexeme(TokenKind token, String spelling, String key) {}

    /** The values of string literals are appended to {@code literals}, which all files of a program share. */
    Lexer(ProgramSource.Part part, List<String> literals, Diagnostics diagnostics) {
        text = part.file().text().toCharArray();
        base = part.offsetBase();
        this.literals = literals;
        this.diagnostics = diagnostics;
        for (int c = 0; c < ASCII; c++) {
            punctuation.add(new ArrayList<>());
        }
        for (TokenKind token : TokenKind.values()) {
            for (String spelling : token.spellings()) {
                addSpelling(token, spelling);
            }
        }
    }

    /** Lists every token and comment, for editors and highlighters. Invalid characters are left out. */
    public static List<Token> tokenize(SourceFile source) {
        Lexer lexer = ignoringErrors(source);
        lexer.keepsComments = true;
        List<Token> tokens = new ArrayList<>();
        for (TokenKind kind = lexer.next(); kind != TokenKind.END_OF_FILE; kind = lexer.next()) {
            tokens.add(new Token(kind, lexer.start, lexer.end));
        }
        return tokens;
    }

    /** Whether a file starts as a program does, and so is not one to include. */
    public static boolean startsProgram(SourceFile source) {
        TokenKind first = ignoringErrors(source).next();
        return first == TokenKind.PROGRAM || first == TokenKind.COMPILER_OPTIONS;
    }

    private static Lexer ignoringErrors(SourceFile source) {
        ProgramSource program = ProgramSource.of(source);
        return new Lexer(program.parts().get(0), new ArrayList<>(), new Diagnostics(program));
    }

    private void addSpelling(TokenKind token, String spelling) {
        if (Identifiers.isPart(spelling.charAt(0))) {
            keywords.put(spelling, token);
            return;
        }
        List<Lexeme> candidates = punctuation.get(spelling.charAt(0));
        int longer = 0;
        while (longer < candidates.size() && candidates.get(longer).spelling().length() > spelling.length()) {
            longer++;
        }
        candidates.add(longer, new Lexeme(token, spelling, spelling));
    }

    int start() {
        return base + start;
    }

    int end() {
        return base + end;
    }

    /** Whether there is a line end between this offset and the current token. */
    boolean startsLineAfter(int offset) {
        for (int at = offset - base; at < start; at++) {
            if (text[at] == '\n') {
                return true;
            }
        }
        return false;
    }

    String spelling() {
        return new String(text, start, end - start);
    }

    Name name() {
        return new Name(word.spelling(), word.key(), base + start);
    }

    /** The value of a number, or the index of a literal in {@link #literals}. */
    int number() {
        return number;
    }

    void becomeCaseSensitive() {
        caseSensitive = true;
        words.clear();
    }

    /** Reads the next token. Invalid characters are reported and skipped. */
    TokenKind next() {
        while (true) {
            start = end = skipBlanks(Math.max(end, lookaheadEnd));
            if (start == text.length) {
                return TokenKind.END_OF_FILE;
            }
            char c = text[start];
            if (c >= '0' && c <= '9') {
                return readNumber();
            } else if (Identifiers.isPart(c)) {
                return readWord();
            } else if (isQuote(start)) {
                return readLiteral();
            } else if (isComment(start)) {
                end = skipComment(start);
                return TokenKind.COMMENT;
            }
            TokenKind kind = readPunctuation(c);
            if (kind == TokenKind.STRAY_COMMENT_END) {
                diagnostics.lexicalError(span(start, end), "this */ closes no comment", "");
            } else if (kind != TokenKind.ERROR) {
                return kind;
            }
        }
    }

    private TokenKind readNumber() {
        int radix = 10;
        if (startsWith(end, "0x") || startsWith(end, "0X")) {
            radix = 16;
            end += 2;
        }
        number = 0;
        while (end < text.length && text[end] < ASCII && Character.digit(text[end], radix) >= 0) {
            number = number * radix + Character.digit(text[end++], radix);
        }
        return TokenKind.NUMBER_LITERAL;
    }

    private TokenKind readWord() {
        while (end < text.length && Identifiers.isPart(text[end])) {
            end++;
        }
        String spelling = spelling();
        Lexeme known = words.get(spelling);
        if (known == null) {
            String key = Identifiers.key(spelling, caseSensitive);
            known = new Lexeme(keywords.getOrDefault(key, TokenKind.NAME), spelling, key);
            words.put(spelling, known);
        }
        word = known;
        if (known.key().equals("include")) {
            lookaheadEnd = skipBlanks(end);
            return isQuote(lookaheadEnd) ? TokenKind.INCLUDE : TokenKind.NAME;
        }
        return known.token();
    }

    /** Adjacent string literals are concatenated into one token. */
    private TokenKind readLiteral() {
        StringBuilder literal = new StringBuilder();
        lookaheadEnd = start;
        do {
            end = readQuoted(lookaheadEnd, literal);
            lookaheadEnd = skipBlanks(end);
        } while (!keepsComments && isQuote(lookaheadEnd));
        number = literals.size();
        literals.add(literal.toString());
        return TokenKind.STRING_LITERAL;
    }

    private int readQuoted(int open, StringBuilder literal) {
        char quote = text[open];
        int at = open + 1;
        for (; at < text.length && text[at] != '\n'; at++) {
            if (text[at] == quote && (++at == text.length || text[at] != quote)) {
                return at;
            }
            literal.append(text[at]);
        }
        diagnostics.lexicalError(span(open, at), "this text is not closed", "end it with " + quote + " on this line");
        return at;
    }

    private TokenKind readPunctuation(char first) {
        if (first < ASCII) {
            for (Lexeme candidate : punctuation.get(first)) {
                if (startsWith(start, candidate.spelling())) {
                    end += candidate.spelling().length();
                    return candidate.token();
                }
            }
        }
        int character = Character.codePointAt(text, start);
        end += Character.charCount(character);
        String shown = first > ' ' && first < ASCII - 1 ? "'" + first + "'" : "U+%04X".formatted(character);
        diagnostics.lexicalError(
                span(start, end), "the character " + shown + " can stand only in a text or a comment", help(first));
        return TokenKind.ERROR;
    }

    private static String help(char stray) {
        return switch (stray) {
            case '{', '}' -> "a block has no braces: it runs up to its END";
            case '“', '”', '‘', '’', '`' -> "write a text between plain \" or ' quotes";
            case '\u00A0' -> "this is a no-break space: type a plain one";
            default -> Character.isISOControl(stray) ? "is this file really a program's source?" : "";
        };
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < text.length) {
            char c = text[at];
            if (c == ' ' || c == '\n' || c == '\t') {
                at++;
            } else if (!keepsComments && isComment(at)) {
                at = skipComment(at);
            } else {
                break;
            }
        }
        return at;
    }

    private boolean isComment(int at) {
        return text[at] == '/' && (startsWith(at, "//") || startsWith(at, "/*"));
    }

    private int skipComment(int open) {
        if (text[open + 1] == '*') {
            return skipBlockComment(open);
        }
        int at = open;
        while (at < text.length && text[at] != '\n') {
            at++;
        }
        return at;
    }

    private int skipBlockComment(int open) {
        int depth = 0;
        int at = open;
        while (at < text.length) {
            if (startsWith(at, "/*")) {
                depth++;
                at += 2;
            } else if (startsWith(at, "*/")) {
                at += 2;
                if (--depth == 0) {
                    return at;
                }
            } else {
                at += startsWith(at, "//") ? 2 : 1;
            }
        }
        diagnostics.lexicalError(
                span(open, open + 2), "this comment is not closed", "comments nest: each /* needs its own */");
        return at;
    }

    private Span span(int from, int to) {
        return Span.of(base + from, base + to);
    }

    private boolean isQuote(int at) {
        return at < text.length && (text[at] == '"' || text[at] == '\'');
    }

    private boolean startsWith(int at, String prefix) {
        for (int i = 0; i < prefix.length(); i++) {
            if (at + i == text.length || text[at + i] != prefix.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
