package trece.app.window.debug;

import java.util.List;
import java.util.Optional;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Lexer;
import trece.vm.compiler.syntax.Token;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.inspect.WatchExpression;

/** Finds the expression that the pointer is on in a line of source. */
final class HoverExpression {
    private HoverExpression() {}

    /**
     * The path that ends in the name at a column, with that name's own indexes: on {@code home} in
     * {@code team[i].home[2].x}, it is {@code team[i].home[2]}. Empty if there is no name, or if evaluating the path would
     * have an effect.
     */
    static Optional<WatchExpression> at(String line, int column) {
        List<Token> tokens = Lexer.tokenize(SourceFile.of("", line));
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            boolean isName = token.kind() == TokenKind.NAME || token.kind() == TokenKind.ID;
            if (isName && token.start() <= column && column < token.end()) {
                int last = is(tokens, index + 1, TokenKind.OPEN_BRACKET) ? matching(tokens, index + 1, 1) : index;
                return parse(line.substring(
                        tokens.get(firstOfPath(tokens, index)).start(),
                        tokens.get(last).end()));
            }
        }
        return Optional.empty();
    }

    private static int firstOfPath(List<Token> tokens, int name) {
        int first = name;
        while (first >= 2 && is(tokens, first - 1, TokenKind.DOT)) {
            first -= 2;
            if (is(tokens, first, TokenKind.CLOSE_BRACKET)) {
                first = Math.max(0, matching(tokens, first, -1) - 1);
            }
        }
        return first;
    }

    /** The bracket that matches the one at {@code from}, or the last token in that direction. */
    private static int matching(List<Token> tokens, int from, int direction) {
        int depth = 0;
        int index = from;
        while (true) {
            depth +=
                    is(tokens, index, TokenKind.OPEN_BRACKET) ? 1 : is(tokens, index, TokenKind.CLOSE_BRACKET) ? -1 : 0;
            if (depth == 0 || index + direction < 0 || index + direction == tokens.size()) {
                return index;
            }
            index += direction;
        }
    }

    private static boolean is(List<Token> tokens, int index, TokenKind kind) {
        return index < tokens.size() && tokens.get(index).kind() == kind;
    }

    private static Optional<WatchExpression> parse(String text) {
        try {
            return Optional.of(WatchExpression.parse(text));
        } catch (IllegalArgumentException notAnExpression) {
            return Optional.empty();
        }
    }
}
