package trece.app.tools.lsp;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import trece.app.io.UserError;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;

/** Renames a symbol in all files of the program. It refuses a rename that could miss a use or change the meaning. */
final class RenameProvider {
    private final AnalysedDocument document;
    private final SemanticModel model;

    RenameProvider(AnalysedDocument document) {
        this.document = document;
        model = document.model;
    }

    Range prepare(int offset) {
        return document.rangeOf(renamableAt(offset).name());
    }

    WorkspaceEdit rename(int offset, String newName) {
        SemanticModel.Occurrence occurrence = renamableAt(offset);
        String key = document.keyOf(newName);
        boolean isName = !newName.isEmpty()
                && !Character.isDigit(newName.charAt(0))
                && newName.chars().allMatch(c -> Identifiers.isPart((char) c));
        if (!isName || TokenKind.keywords().contains(key)) {
            throw new UserError("'" + newName + "' is " + (isName ? "a keyword" : "not a valid name"));
        }
        if (!key.equals(occurrence.name().key())) {
            checkUnused(occurrence.symbol(), key, newName);
        }
        Map<String, List<TextEdit>> edits = new LinkedHashMap<>();
        for (Location location : new ReferenceProvider(document).locationsOf(occurrence.symbol(), true)) {
            edits.computeIfAbsent(location.getUri(), uri -> new ArrayList<>())
                    .add(new TextEdit(location.getRange(), newName));
        }
        return new WorkspaceEdit(edits);
    }

    private SemanticModel.Occurrence renamableAt(int offset) {
        if (!document.analysis.isFullyParsed()) {
            throw new UserError("fix the syntax errors first: a rename would miss the names in that code");
        }
        SemanticModel.Occurrence occurrence = model.occurrenceAt(offset);
        if (occurrence == null) {
            throw new UserError("there is no name here");
        } else if (model.declarationOf(occurrence.symbol()) == null) {
            throw new UserError(occurrence.name().spelling() + " is not declared by this program");
        }
        return occurrence;
    }

    private void checkUnused(Symbol symbol, String key, String newName) {
        for (Symbol other : symbolsInScopeOf(symbol)) {
            if (document.keyOf(other.name()).equals(key)) {
                throw new UserError(newName + " is already " + other.describe());
            }
        }
    }

    /** The symbols that share a name space with this one. */
    private List<Symbol> symbolsInScopeOf(Symbol symbol) {
        Variable.Storage storage = symbol instanceof Variable variable ? variable.storage() : Variable.Storage.GLOBAL;
        Name declaration = Objects.requireNonNull(model.declarationOf(symbol));
        if (storage == Variable.Storage.FIELD) {
            return model.occurrences(0, Integer.MAX_VALUE).stream()
                    .filter(SemanticModel.Occurrence::isDeclaration)
                    .map(each -> each.symbol() instanceof Variable variable
                            ? variable.type().struct()
                            : null)
                    .filter(struct -> struct != null && declares(struct.fields(), declaration))
                    .flatMap(struct -> struct.fields().stream().map(Symbol.class::cast))
                    .toList();
        }
        List<Symbol> others = new ArrayList<>(model.sharedSymbols().values());
        for (SyntaxTree.RoutineDefinition routine : document.analysis.tree().routines()) {
            List<Variable> privates = document.privatesOf(routine);
            if (storage != Variable.Storage.PRIVATE || declares(privates, declaration)) {
                others.addAll(privates);
            }
        }
        return others;
    }

    private boolean declares(List<Variable> variables, Name declaration) {
        return variables.stream().anyMatch(variable -> declaration.equals(model.declarationOf(variable)));
    }
}
