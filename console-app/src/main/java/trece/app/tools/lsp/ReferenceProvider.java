package trece.app.tools.lsp;

import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.Location;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.syntax.Name;

/** Finds where a symbol is declared and used, in all files of the program. */
final class ReferenceProvider {
    private final AnalysedDocument document;

    ReferenceProvider(AnalysedDocument document) {
        this.document = document;
    }

    List<Location> definition(int offset) {
        SemanticModel.Occurrence occurrence = document.model.occurrenceAt(offset);
        Name declaration = occurrence == null ? null : document.model.declarationOf(occurrence.symbol());
        return declaration == null ? List.of() : List.of(document.locationOf(declaration));
    }

    List<Location> references(int offset, boolean withDeclaration) {
        SemanticModel.Occurrence occurrence = document.model.occurrenceAt(offset);
        return occurrence == null ? List.of() : locationsOf(occurrence.symbol(), withDeclaration);
    }

    /** A file that is included twice declares two symbols in one place. The uses of both are listed. */
    List<Location> locationsOf(Symbol symbol, boolean withDeclaration) {
        return twinsOf(symbol).stream()
                .flatMap(twin -> document.model.occurrencesOf(twin).stream())
                .filter(occurrence -> withDeclaration || !occurrence.isDeclaration())
                .map(occurrence -> document.locationOf(occurrence.name()))
                .distinct()
                .toList();
    }

    private List<Symbol> twinsOf(Symbol symbol) {
        Name declaration = document.model.declarationOf(symbol);
        if (declaration == null) {
            return List.of(symbol);
        }
        ProgramSource source = document.analysis.source();
        ProgramSource.Part home = source.partAt(declaration.start());
        return source.parts().stream()
                .filter(part -> part.file().name().equals(home.file().name()))
                .map(part -> document.model.occurrenceAt(declaration.start() - home.offsetBase() + part.offsetBase()))
                .filter(Objects::nonNull)
                .map(SemanticModel.Occurrence::symbol)
                .toList();
    }
}
