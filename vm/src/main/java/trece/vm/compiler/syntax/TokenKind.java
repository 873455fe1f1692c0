package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.List;

/** The kinds of token, each with all its spellings. */
public enum TokenKind {
    NAME(""),
    NUMBER(""),
    LITERAL(""),
    END_OF_FILE(""),
    /** What the parser sees from a syntax error until it has found its way again. */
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
    OPEN("("),
    CLOSE(")"),
    OPEN_BRACKET("["),
    CLOSE_BRACKET("]"),
    STRAY_COMMENT_END("*/"),

    NEG("neg"),
    NOT("not !"),
    OFFSET("offset"),
    POINTER("pointer"),
    INCREMENT("++"),
    DECREMENT("--"),

    ASSIGN("= :=", Level.ASSIGNMENT),
    PLUS_ASSIGN("+=", Level.ASSIGNMENT),
    MINUS_ASSIGN("-=", Level.ASSIGNMENT),
    STAR_ASSIGN("*=", Level.ASSIGNMENT),
    SLASH_ASSIGN("/=", Level.ASSIGNMENT),
    MOD_ASSIGN("%=", Level.ASSIGNMENT),
    AND_ASSIGN("&=", Level.ASSIGNMENT),
    OR_ASSIGN("|=", Level.ASSIGNMENT),
    XOR_ASSIGN("^=", Level.ASSIGNMENT),
    SHIFT_LEFT_ASSIGN("<<=", Level.ASSIGNMENT),
    SHIFT_RIGHT_ASSIGN(">>=", Level.ASSIGNMENT),

    AND("and &&", Level.LOGIC),
    AMPERSAND("&", Level.LOGIC),
    OR("or || |", Level.LOGIC),
    XOR("xor ^^", Level.LOGIC),
    CARET("^", Level.LOGIC),
    EQUAL("== _eq", Level.COMPARISON),
    NOT_EQUAL("<> != _ne", Level.COMPARISON),
    LESS("< _lt", Level.COMPARISON),
    GREATER("> _gt", Level.COMPARISON),
    AT_MOST("<= =< _le", Level.COMPARISON),
    AT_LEAST(">= => _ge", Level.COMPARISON),
    SHIFT_LEFT("<<", Level.SHIFT),
    SHIFT_RIGHT(">>", Level.SHIFT),
    PLUS("+", Level.SUM),
    MINUS("-", Level.SUM),
    STAR("*", Level.PRODUCT),
    SLASH("/", Level.PRODUCT),
    MOD("% mod", Level.PRODUCT);

    /** How tightly a binary operator binds. */
    static final class Level {
        static final int NONE = 0;
        static final int ASSIGNMENT = 1;
        static final int LOGIC = 2;
        static final int COMPARISON = 3;
        static final int SHIFT = 4;
        static final int SUM = 5;
        static final int PRODUCT = 6;

        private Level() {}
    }

    private final String spellings;
    final int level;

    TokenKind(String spellings) {
        this(spellings, Level.NONE);
    }

    TokenKind(String spellings, int level) {
        this.spellings = spellings;
        this.level = level;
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

    String[] spellings() {
        return spellings.isEmpty() ? new String[0] : spellings.split(" ", -1);
    }

    /** How a message shows a keyword or a sign. */
    String describe() {
        String first = spellings()[0];
        return Identifiers.isPart(first.charAt(0)) ? name() : "'" + first + "'";
    }
}
