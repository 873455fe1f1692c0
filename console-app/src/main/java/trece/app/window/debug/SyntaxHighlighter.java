package trece.app.window.debug;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Lexer;
import trece.vm.compiler.syntax.Token;

/** Splits the lines of a source into runs of one colour, by the compiler's tokens. Tabs become spaces. */
final class SyntaxHighlighter {
    private static final int TAB_SIZE = 4;
    static final String PLAIN = "plain";

    private final List<List<Run>> lines = new ArrayList<>();
    private int column;

    /** Some text, and its style class. */
    record Run(String text, String style) {}

    private SyntaxHighlighter() {
        lines.add(new ArrayList<>());
    }

    /** The runs of each line. */
    static List<List<Run>> highlight(SourceFile source) {
        SyntaxHighlighter highlighter = new SyntaxHighlighter();
        String text = source.text();
        int plainFrom = 0;
        for (Token token : Lexer.tokenize(source)) {
            String style = styleOf(token, text);
            if (!style.equals(PLAIN)) {
                highlighter.add(text.substring(plainFrom, token.start()), PLAIN);
                highlighter.add(text.substring(token.start(), token.end()), style);
                plainFrom = token.end();
            }
        }
        highlighter.add(text.substring(plainFrom), PLAIN);
        return highlighter.lines;
    }

    private static String styleOf(Token token, String text) {
        return switch (token.kind()) {
            case COMMENT -> "comment";
            case STRING_LITERAL -> "string";
            case NUMBER_LITERAL -> "number";
            default -> token.kind().isKeyword(text.charAt(token.start())) ? "keyword" : PLAIN;
        };
    }

    private void add(String text, String style) {
        String[] pieces = text.split("\n", -1);
        for (int i = 0; i < pieces.length; i++) {
            if (i > 0) {
                lines.add(new ArrayList<>());
                column = 0;
            }
            if (!pieces[i].isEmpty()) {
                lines.get(lines.size() - 1).add(new Run(expandTabs(pieces[i]), style));
            }
        }
    }

    private String expandTabs(String text) {
        StringBuilder expanded = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            expanded.append(c == '\t' ? " ".repeat(TAB_SIZE - (column + expanded.length()) % TAB_SIZE) : c);
        }
        column += expanded.length();
        return expanded.toString();
    }
}
