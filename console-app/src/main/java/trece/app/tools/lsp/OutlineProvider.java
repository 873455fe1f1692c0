package trece.app.tools.lsp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;

/** Lists what a file declares, as a tree. */
final class OutlineProvider {
    private final AnalysedDocument document;
    private final SymbolDescriber describer;

    OutlineProvider(AnalysedDocument document) {
        this.document = document;
        describer = new SymbolDescriber(document);
    }

    List<DocumentSymbol> symbols() {
        SyntaxTree tree = document.analysis.tree();
        List<DocumentSymbol> symbols = new ArrayList<>();
        tree.sections()
                .constants()
                .forEach(constant -> add(symbols, constant.name(), SymbolKind.Constant, 0, List.of()));
        symbols.addAll(variables(tree.sections().globals(), SymbolKind.Variable));
        symbols.addAll(variables(tree.sections().locals(), SymbolKind.Variable));
        for (SyntaxTree.RoutineDefinition routine : tree.routines()) {
            add(
                    symbols,
                    routine.name(),
                    routine.keyword() == TokenKind.PROGRAM ? SymbolKind.Module : SymbolKind.Function,
                    routine.endKeywordStart() + "END".length(),
                    variables(routine.privates(), SymbolKind.Variable));
        }
        symbols.sort(
                Comparator.comparingInt(symbol -> symbol.getRange().getStart().getLine()));
        return symbols;
    }

    private List<DocumentSymbol> variables(List<Declaration> declarations, SymbolKind kind) {
        List<DocumentSymbol> symbols = new ArrayList<>();
        for (Declaration declaration : declarations) {
            if (declaration instanceof Declaration.Struct struct) {
                add(symbols, struct.name(), SymbolKind.Struct, 0, variables(struct.fields(), SymbolKind.Field));
            } else {
                add(symbols, declaration.name(), kind, 0, List.of());
            }
        }
        return symbols;
    }

    /** The range runs from the name to {@code end}, or to the end of the name or of the last child if that is later. */
    private void add(List<DocumentSymbol> symbols, Name name, SymbolKind kind, int end, List<DocumentSymbol> children) {
        if (!document.contains(name)) {
            return;
        }
        Range range = document.rangeOf(Span.of(name.start(), Math.max(end, name.end())));
        if (end == 0 && !children.isEmpty()) {
            range.setEnd(children.get(children.size() - 1).getRange().getEnd());
        }
        Symbol symbol = document.model.symbolOf(name);
        String detail = symbol == null ? "" : describer.declaration(symbol);
        symbols.add(new DocumentSymbol(name.spelling(), kind, range, document.rangeOf(name), detail, children));
    }
}
