package trece.app.tools.lsp;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import trece.app.run.SourceChecker;
import trece.app.storage.cart.CartridgeSources;
import trece.vm.compiler.SourceAnalysis;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.lint.CompileWarning;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.SyntaxTree;

/**
 * One file of an analysed program. It converts between the protocol's positions, which count lines and UTF-16 units from
 * 0, and offsets in the program.
 */
final class AnalysedDocument {
    final SourceAnalysis analysis;
    final SemanticModel model;
    final List<CompileWarning> warnings;
    final ProgramSource.Part part;

    /** Why the program was analysed without its manifest and modules, or empty. */
    final String setupError;

    private final CartridgeSources files;
    private final Function<Path, String> uris;
    private final IdentityHashMap<SourceFile, FileTokens> tokens = new IdentityHashMap<>();

    AnalysedDocument(
            SourceChecker.Result result, ProgramSource.Part part, String setupError, Function<Path, String> uris) {
        analysis = result.analysis();
        model = analysis.model();
        warnings = result.warnings();
        files = result.files();
        this.part = part;
        this.setupError = setupError;
        this.uris = uris;
    }

    FileTokens tokens() {
        return tokensOf(part.file());
    }

    FileTokens tokensOf(SourceFile file) {
        return tokens.computeIfAbsent(file, FileTokens::new);
    }

    boolean contains(Span span) {
        return span.start() >= part.offsetBase() && span.start() <= part.end() && span.end() != Span.UNFINISHED;
    }

    /** A position beyond the end of its line means that end. */
    int offsetOf(Position position) {
        int line = position.getLine() + 1;
        String shown = part.file().uncomposedLine(line);
        String before = shown.substring(0, Math.max(0, Math.min(position.getCharacter(), shown.length())));
        int column = shown.equals(part.file().line(line)) ? before.length() : composedLength(before);
        return part.offsetBase() + part.file().lineStart(line) + column;
    }

    Position positionOf(int offset) {
        ProgramSource.Part owner = analysis.source().partAt(offset);
        SourceFile file = owner.file();
        int inFile = Math.min(offset, owner.end()) - owner.offsetBase();
        int line = file.lineAt(inFile);
        int column = inFile - file.lineStart(line);
        return new Position(line - 1, file.hasComposedAccents() ? uncomposedColumn(file, line, column) : column);
    }

    private static int uncomposedColumn(SourceFile file, int line, int column) {
        String shown = file.uncomposedLine(line);
        int end = Math.min(
                shown.length(), column + shown.length() - file.line(line).length());
        while (end > 0 && composedLength(shown.substring(0, end)) > column) {
            end--;
        }
        return end;
    }

    private static int composedLength(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC).length();
    }

    Range rangeOf(Span span) {
        int end = Math.min(span.end(), analysis.source().partAt(span.start()).end());
        return new Range(positionOf(span.start()), positionOf(end));
    }

    String uriAt(int offset) {
        return uris.apply(files.pathOf(analysis.source().partAt(offset).file()));
    }

    Location locationOf(Span span) {
        return new Location(uriAt(span.start()), rangeOf(span));
    }

    /** The key that the program looks a name up by. */
    String keyOf(String name) {
        return Identifiers.key(name, isCaseSensitive());
    }

    boolean isCaseSensitive() {
        return analysis.tree().options().contains(CompilerOption.CASE_SENSITIVE);
    }

    /** Everything that can be named at an offset, by key. */
    Map<String, Symbol> symbolsAt(int offset) {
        Map<String, Symbol> symbols = new LinkedHashMap<>(model.sharedSymbols());
        SyntaxTree.RoutineDefinition around = null;
        for (SyntaxTree.RoutineDefinition routine : analysis.tree().routines()) {
            boolean startsAbove = contains(routine.name()) && routine.name().start() <= offset;
            if (startsAbove
                    && (around == null || around.name().start() < routine.name().start())) {
                around = routine;
            }
        }
        if (around != null) {
            privatesOf(around).forEach(variable -> symbols.put(keyOf(variable.name()), variable));
        }
        return symbols;
    }

    /** The variables that a routine declares: its new parameters, then its privates. */
    List<Variable> privatesOf(SyntaxTree.RoutineDefinition routine) {
        List<Variable> privates = new ArrayList<>();
        Stream.concat(
                        routine.parameters().stream()
                                .map(SyntaxChildren::nameOf)
                                .filter(Objects::nonNull),
                        routine.privates().stream().map(Declaration::name))
                .forEach(name -> {
                    if (model.symbolOf(name) instanceof Variable variable
                            && name.equals(model.declarationOf(variable))) {
                        privates.add(variable);
                    }
                });
        return privates;
    }
}
