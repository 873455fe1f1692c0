package trece.app.tools.lsp;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.Lexer;
import trece.vm.compiler.syntax.Token;
import trece.vm.compiler.syntax.TokenKind;

/**
 * The tokens of one file, with offsets in that file. Completion and signature help read these and not the syntax tree,
 * because the text at the cursor is usually incomplete.
 */
final class FileTokens {
    private static final Pattern DELIMITERS = Pattern.compile("^/[/*]+|\\*/$");
    private static final Pattern RULED_LINE = Pattern.compile("(?m)^[-=*/ \\t]+$");

    /** Tokens and comments. */
    final List<Token> all;

    /** Tokens without comments. The methods that take an index count these. */
    private final List<Token> code;

    private final SourceFile file;

    FileTokens(SourceFile file) {
        this.file = file;
        all = Lexer.tokenize(file);
        code = all.stream().filter(token -> token.kind() != TokenKind.COMMENT).toList();
    }

    /** The index of the last token that starts before an offset, or -1. */
    int indexBefore(int offset) {
        return lastStartingBefore(code, offset);
    }

    /** The kind of a token; END_OF_FILE before the first. */
    TokenKind kind(int index) {
        return index < 0 ? TokenKind.END_OF_FILE : code.get(index).kind();
    }

    String text(int index) {
        return textOf(code.get(index));
    }

    /** Whether a token is a name or a keyword that the cursor is in or just after. */
    boolean isWordAtCursor(int index, int offset) {
        return index >= 0
                && offset <= code.get(index).end()
                && Identifiers.isPart(text(index).charAt(0));
    }

    boolean isInCommentOrString(int offset) {
        int index = lastStartingBefore(all, offset);
        Token token = index < 0 ? null : all.get(index);
        if (token == null || offset > token.end()) {
            return false;
        }
        String text = textOf(token);
        boolean closed = text.length() > 1 && (text.endsWith("*/") || text.charAt(0) == text.charAt(text.length() - 1));
        return (token.kind() == TokenKind.COMMENT || token.kind() == TokenKind.STRING_LITERAL)
                && (offset < token.end() || !closed || text.startsWith("//"));
    }

    /** The index of the bracket that opens the one at {@code close}, or -1. */
    int matchingOpener(int close) {
        int depth = 0;
        for (int index = close; index >= 0 && kind(index) != TokenKind.SEMICOLON; index--) {
            switch (kind(index)) {
                case CLOSE_PAREN, CLOSE_BRACKET -> depth++;
                case OPEN_PAREN, OPEN_BRACKET -> depth--;
                default -> {}
            }
            if (depth == 0) {
                return index;
            }
        }
        return -1;
    }

    /** The comment on a declaration: the one that ends its line, or else those on the lines just above it. */
    String commentOn(int offset) {
        int line = file.lineAt(offset);
        Token last = all.get(lastStartingBefore(all, file.lineStart(line + 1)));
        if (last.kind() == TokenKind.COMMENT && last.start() > offset) {
            return withoutMarkers(last);
        }
        Deque<String> above = new ArrayDeque<>();
        for (int index = lastStartingBefore(all, file.lineStart(line)); index >= 0; index--) {
            Token token = all.get(index);
            int first = file.lineAt(token.start());
            boolean hasOwnLine = index == 0 || file.lineAt(all.get(index - 1).end()) < first;
            if (token.kind() != TokenKind.COMMENT || !hasOwnLine || file.lineAt(token.end()) != line - 1) {
                break;
            }
            above.addFirst(withoutMarkers(token));
            line = first;
        }
        return String.join("\n", above).strip();
    }

    /** Drops the comment's delimiters, and rows of dashes or stars. */
    private String withoutMarkers(Token comment) {
        String body = DELIMITERS.matcher(textOf(comment)).replaceAll("");
        return RULED_LINE.matcher(body).replaceAll("").strip();
    }

    private String textOf(Token token) {
        return file.text().substring(token.start(), token.end());
    }

    private static int lastStartingBefore(List<Token> tokens, int offset) {
        int found = Collections.binarySearch(
                tokens, new Token(TokenKind.NAME, offset, offset), Comparator.comparingInt(Token::start));
        return (found >= 0 ? found : -found - 1) - 1;
    }
}
