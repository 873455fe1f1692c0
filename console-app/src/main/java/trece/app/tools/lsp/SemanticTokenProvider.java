package trece.app.tools.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Token;

/** Classifies every token of a file, and each name by what it refers to, in the protocol's delta encoding. */
final class SemanticTokenProvider {
    /** The protocol's standard names, in lower case. */
    private enum Type {
        KEYWORD,
        COMMENT,
        STRING,
        NUMBER,
        FUNCTION,
        VARIABLE,
        PROPERTY,
        STRUCT
    }

    private static final List<String> MODIFIERS = List.of(
            SemanticTokenModifiers.Declaration, SemanticTokenModifiers.Readonly, SemanticTokenModifiers.DefaultLibrary);
    private static final int DECLARATION = 1;
    private static final int READONLY = 2;
    private static final int DEFAULT_LIBRARY = 4;

    private final AnalysedDocument document;
    private final String text;
    private final List<Integer> data = new ArrayList<>();
    private Position previous = new Position(0, 0);

    SemanticTokenProvider(AnalysedDocument document) {
        this.document = document;
        text = document.part.file().text();
    }

    static SemanticTokensLegend legend() {
        return new SemanticTokensLegend(
                Stream.of(Type.values())
                        .map(type -> type.name().toLowerCase(Locale.ROOT))
                        .toList(),
                MODIFIERS);
    }

    SemanticTokens tokens() {
        for (Token token : document.tokens().all) {
            switch (token.kind()) {
                case COMMENT -> add(token, Type.COMMENT, 0);
                case STRING_LITERAL -> add(token, Type.STRING, 0);
                case NUMBER_LITERAL -> add(token, Type.NUMBER, 0);
                case NAME -> addName(token);
                default -> {
                    if (token.kind().isKeyword(text.charAt(token.start()))) {
                        add(token, Type.KEYWORD, 0);
                    }
                }
            }
        }
        return new SemanticTokens(data);
    }

    private void addName(Token token) {
        int offset = document.part.offsetBase() + token.start();
        SemanticModel.Occurrence occurrence = document.model.occurrenceAt(offset);
        if (occurrence != null && occurrence.name().start() == offset) {
            Symbol symbol = occurrence.symbol();
            boolean builtIn =
                    symbol instanceof Symbol.BuiltIn || document.model.predefinedDeclarationOf(symbol) != null;
            int modifiers = (occurrence.isDeclaration() ? DECLARATION : 0)
                    | (symbol instanceof Symbol.Constant ? READONLY : 0)
                    | (builtIn ? DEFAULT_LIBRARY : 0);
            add(token, typeOf(symbol), modifiers);
        }
    }

    private static Type typeOf(Symbol symbol) {
        if (symbol instanceof Variable variable) {
            return variable.storage() == Variable.Storage.FIELD
                    ? Type.PROPERTY
                    : variable.type().is(DataType.Kind.STRUCT) ? Type.STRUCT : Type.VARIABLE;
        }
        return symbol instanceof Symbol.Constant ? Type.VARIABLE : Type.FUNCTION;
    }

    /** A comment of several lines is sent line by line, since not every client takes tokens that span lines. */
    @SuppressWarnings("EnumOrdinal")
    private void add(Token token, Type type, int modifiers) {
        int start = token.start();
        while (start < token.end()) {
            int lineEnd = type == Type.COMMENT ? text.indexOf('\n', start) : -1;
            int end = lineEnd < 0 ? token.end() : Math.min(lineEnd, token.end());
            if (end > start) {
                Position from = document.positionOf(document.part.offsetBase() + start);
                Position to = document.positionOf(document.part.offsetBase() + end);
                int lines = from.getLine() - previous.getLine();
                int columns = from.getCharacter() - (lines == 0 ? previous.getCharacter() : 0);
                data.addAll(
                        List.of(lines, columns, to.getCharacter() - from.getCharacter(), type.ordinal(), modifiers));
                previous = from;
            }
            start = end + 1;
        }
    }
}
