package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.List;

/** The kinds of token, each with all its spellings. */
public enum TokenKind {
    NAME(""),
    NUMBER_LITERAL(""),
    STRING_LITERAL(""),
    END_OF_FILE(""),
    /** Only {@link Lexer#tokenize} returns it. */
    COMMENT(""),
    /** The word {@code include} before a string literal. Anywhere else it is an ordinary name. */
    INCLUDE(""),
    /** What {@link TokenStream} reports from a syntax error until the parser recovers. */
    ERROR(""),

    BEGIN("begin"),
    BREAK("break"),
    BYTE("byte"),
    CASE("case"),
    CLONE("clone"),
    COMPILER_OPTIONS("compiler_options"),
    CONST("const"),
    CONTINUE("continue"),
    DEBUG("debug"),
    DEFAULT("default"),
    DUP("dup"),
    ELSE("else"),
    END("end"),
    FOR("for"),
    FRAME("frame"),
    FROM("from"),
    FUNCTION("function"),
    GLOBAL("global"),
    ID("id whoami"),
    IF("if"),
    IMPORT("import"),
    INT("int"),
    LOCAL("local"),
    LOOP("loop"),
    PRIVATE("private"),
    PROCESS("process"),
    PROGRAM("program setup_program"),
    REPEAT("repeat"),
    RETURN("return"),
    SIZEOF("sizeof"),
    STEP("step"),
    STRING("string"),
    STRUCT("struct"),
    SWITCH("switch"),
    TO("to"),
    TYPE("type"),
    UNTIL("until"),
    WHILE("while"),
    WORD("word"),

    SEMICOLON("; :"),
    COMMA(","),
    DOT(". ->"),
    RANGE(".."),
    OPEN_PAREN("("),
    CLOSE_PAREN(")"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    STRAY_COMMENT_END("*/"),

    NEG("neg"),
    NOT("not !"),
    OFFSET("offset"),
    POINTER("pointer"),
    INCREMENT("++"),
    DECREMENT("--"),

    ASSIGN("= :=", Precedence.ASSIGNMENT),
    PLUS_ASSIGN("+=", Precedence.ASSIGNMENT),
    MINUS_ASSIGN("-=", Precedence.ASSIGNMENT),
    STAR_ASSIGN("*=", Precedence.ASSIGNMENT),
    SLASH_ASSIGN("/=", Precedence.ASSIGNMENT),
    MOD_ASSIGN("%=", Precedence.ASSIGNMENT),
    AND_ASSIGN("&=", Precedence.ASSIGNMENT),
    OR_ASSIGN("|=", Precedence.ASSIGNMENT),
    XOR_ASSIGN("^=", Precedence.ASSIGNMENT),
    SHIFT_LEFT_ASSIGN("<<=", Precedence.ASSIGNMENT),
    SHIFT_RIGHT_ASSIGN(">>=", Precedence.ASSIGNMENT),

    AND("and &&", Precedence.LOGIC),
    AMPERSAND("&", Precedence.LOGIC),
    OR("or || |", Precedence.LOGIC),
    XOR("xor ^^", Precedence.LOGIC),
    CARET("^", Precedence.LOGIC),
    EQUAL("== _eq", Precedence.COMPARISON),
    NOT_EQUAL("<> != _ne", Precedence.COMPARISON),
    LESS("< _lt", Precedence.COMPARISON),
    GREATER("> _gt", Precedence.COMPARISON),
    LESS_OR_EQUAL("<= =< _le", Precedence.COMPARISON),
    GREATER_OR_EQUAL(">= => _ge", Precedence.COMPARISON),
    SHIFT_LEFT("<<", Precedence.SHIFT),
    SHIFT_RIGHT(">>", Precedence.SHIFT),
    PLUS("+", Precedence.SUM),
    MINUS("-", Precedence.SUM),
    STAR("*", Precedence.PRODUCT),
    SLASH("/", Precedence.PRODUCT),
    MOD("% mod", Precedence.PRODUCT);

    /** How tightly a binary operator binds. */
    static final class Precedence {
        static final int NONE = 0;
        static final int ASSIGNMENT = 1;
        static final int LOGIC = 2;
        static final int COMPARISON = 3;
        static final int SHIFT = 4;
        static final int SUM = 5;
        static final int PRODUCT = 6;

        private Precedence() {}
    }

    private final String spellings;
    final int precedence;

    TokenKind(String spellings) {
        this(spellings, Precedence.NONE);
    }

    TokenKind(String spellings, int precedence) {
        this.spellings = spellings;
        this.precedence = precedence;
    }

    /** Every reserved word, in lower case. */
    public static List<String> keywords() {
        List<String> keywords = new ArrayList<>();
        for (TokenKind token : values()) {
            for (String spelling : token.spellings()) {
                if (Identifiers.isPart(spelling.charAt(0))) {
                    keywords.add(spelling);
                }
            }
        }
        return keywords;
    }

    /** Whether a token of this kind that starts with {@code first} is a reserved word: AND is, and && is not. */
    public boolean isKeyword(char first) {
        return this == INCLUDE || (!spellings.isEmpty() && Identifiers.isPart(first));
    }

    String[] spellings() {
        return spellings.isEmpty() ? new String[0] : spellings.split(" ", -1);
    }

    /** The keyword or punctuation as error messages show it. */
    String describe() {
        String first = spellings()[0];
        return Identifiers.isPart(first.charAt(0)) ? name() : "'" + first + "'";
    }
}
