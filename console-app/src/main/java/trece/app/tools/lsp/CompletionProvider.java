package trece.app.tools.lsp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.RoutineSymbol;
import trece.vm.compiler.bind.StructType;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.TokenKind;

/** Lists what can be written at the cursor. The client filters the list by what has been typed. */
final class CompletionProvider {
    private final AnalysedDocument document;
    private final SymbolDescriber describer;
    private final FileTokens tokens;

    CompletionProvider(AnalysedDocument document) {
        this.document = document;
        describer = new SymbolDescriber(document);
        tokens = document.tokens();
    }

    List<CompletionItem> at(int offset) {
        int cursor = offset - document.part.offsetBase();
        if (tokens.isInCommentOrString(cursor)) {
            return List.of();
        }
        int previous = tokens.indexBefore(cursor);
        if (tokens.isWordAtCursor(previous, cursor)) {
            previous--;
        }
        Map<String, Symbol> visible = document.symbolsAt(offset);
        if (tokens.kind(previous) == TokenKind.DOT) {
            return items(membersAfter(previous, visible).stream());
        } else if (tokens.kind(previous) == TokenKind.TYPE) {
            return items(visible.values().stream().filter(symbol -> symbol instanceof RoutineSymbol));
        }
        List<CompletionItem> items = new ArrayList<>(items(visible.values().stream()));
        boolean caseSensitive = document.isCaseSensitive();
        Stream.concat(TokenKind.keywords().stream(), Stream.of("include"))
                .map(keyword -> new CompletionItem(caseSensitive ? keyword : keyword.toUpperCase(Locale.ROOT)))
                .forEach(item -> {
                    item.setSortText("2" + item.getLabel());
                    item.setKind(CompletionItemKind.Keyword);
                    items.add(item);
                });
        return items;
    }

    /** The fields of the struct before a dot. After anything else, which is then a process id, the locals. */
    private List<Variable> membersAfter(int dot, Map<String, Symbol> visible) {
        Deque<String> path = new ArrayDeque<>();
        int index = dot;
        while (tokens.kind(index) == TokenKind.DOT) {
            index--;
            if (tokens.kind(index) == TokenKind.CLOSE_BRACKET) {
                index = tokens.matchingOpener(index) - 1;
            }
            if (tokens.kind(index) != TokenKind.NAME) {
                break;
            }
            path.addFirst(document.keyOf(tokens.text(index--)));
        }
        List<Variable> locals = visible.values().stream()
                .flatMap(symbol -> symbol instanceof Variable variable && variable.storage() == Variable.Storage.LOCAL
                        ? Stream.of(variable)
                        : Stream.empty())
                .toList();
        List<Variable> members = locals;
        Collection<? extends Symbol> candidates = visible.values();
        for (String key : path) {
            members = candidates.stream()
                    .filter(symbol -> document.keyOf(symbol.name()).equals(key))
                    .findFirst()
                    .map(symbol -> symbol instanceof Variable variable
                            ? variable.type().struct()
                            : null)
                    .map(StructType::fields)
                    .orElse(locals);
            candidates = members;
        }
        return members;
    }

    private List<CompletionItem> items(Stream<? extends Symbol> symbols) {
        return symbols.filter(symbol -> !symbol.name().isEmpty())
                .filter(symbol -> !(symbol instanceof RoutineSymbol) || describer.definitionOf(symbol) != null)
                .map(this::item)
                .toList();
    }

    private CompletionItem item(Symbol symbol) {
        Name declaration = document.model.declarationOf(symbol);
        CompletionItem item = new CompletionItem(declaration == null ? symbol.name() : declaration.spelling());
        item.setKind(kindOf(symbol));
        item.setDetail(describer.declaration(symbol));
        item.setDocumentation(describer.documentation(symbol));
        item.setSortText((declaration == null ? "1" : "0") + symbol.name());
        return item;
    }

    private static CompletionItemKind kindOf(Symbol symbol) {
        if (symbol instanceof Variable variable) {
            return variable.storage() == Variable.Storage.FIELD
                    ? CompletionItemKind.Field
                    : variable.type().is(DataType.Kind.STRUCT)
                            ? CompletionItemKind.Struct
                            : CompletionItemKind.Variable;
        }
        return symbol instanceof Symbol.Constant ? CompletionItemKind.Constant : CompletionItemKind.Function;
    }
}
