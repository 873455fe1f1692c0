package trece.app.window.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.vm.compiler.syntax.TokenKind;

/** Cuts source into runs of one colour. Unlike the compiler's scanner it keeps comments, and never complains. */
final class SyntaxHighlighter {
    private static final Pattern PIECE = Pattern.compile("(?<comment>//.*|/\\*)|(?<string>\"[^\"]*\"?|'[^']*'?)"
            + "|(?<number>[0-9]\\w*)|(?<word>[\\p{L}_#$][\\p{L}\\w#$]*)");
    private static final Pattern COMMENT_MARK = Pattern.compile("/\\*|\\*/");

    private final Set<String> keywords = Set.copyOf(TokenKind.keywords());

    /** How many block comments are open; DIV's nest. */
    private int depth;

    /** Some text, and its style class. */
    record Run(String text, String kind) {}

    /** Takes the lines in order, since a comment may span several. */
    List<Run> next(String line) {
        List<Run> runs = new ArrayList<>();
        Matcher piece = PIECE.matcher(line);
        int at = skipComment(line, 0, 0, runs);
        int plainFrom = at;
        while (piece.find(at)) {
            at = piece.end();
            String kind = kindOf(piece);
            if (!kind.equals("plain")) {
                add(runs, line.substring(plainFrom, piece.start()), "plain");
                if (piece.group().equals("/*")) {
                    depth = 1;
                    at = skipComment(line, piece.start(), at, runs);
                } else {
                    add(runs, piece.group(), kind);
                }
                plainFrom = at;
            }
        }
        add(runs, line.substring(plainFrom), "plain");
        return runs;
    }

    private String kindOf(Matcher piece) {
        for (String kind : List.of("comment", "string", "number")) {
            if (piece.group(kind) != null) {
                return kind;
            }
        }
        return keywords.contains(piece.group().toLowerCase(Locale.ROOT)) ? "keyword" : "plain";
    }

    /** Adds the comment that is open at {@code at}, which began at {@code start}, and returns where it ends. */
    private int skipComment(String line, int start, int at, List<Run> runs) {
        Matcher mark = COMMENT_MARK.matcher(line);
        int end = at;
        while (depth > 0 && mark.find(end)) {
            depth += mark.group().equals("/*") ? 1 : -1;
            end = mark.end();
        }
        end = depth > 0 ? line.length() : end;
        add(runs, line.substring(start, end), "comment");
        return end;
    }

    private static void add(List<Run> runs, String text, String kind) {
        if (!text.isEmpty()) {
            runs.add(new Run(text, kind));
        }
    }
}
