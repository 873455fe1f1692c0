package trece.app.tools.lsp;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DiagnosticTag;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.services.LanguageClient;
import trece.app.io.UserError;
import trece.vm.compiler.lint.CompileWarning;
import trece.vm.core.text.ControlCharacters;

/** Sends the errors and warnings of every open document's program to the client, file by file. */
final class DiagnosticPublisher {
    private final LanguageClient client;
    private final Workspace workspace;
    private Set<String> published = Set.of();

    DiagnosticPublisher(LanguageClient client, Workspace workspace) {
        this.client = client;
        this.workspace = workspace;
    }

    /** A file that is no longer part of an open program gets an empty list, which clears it. */
    void publish() {
        Map<String, Set<Diagnostic>> byUri = new LinkedHashMap<>();
        for (String uri : workspace.openUris()) {
            byUri.putIfAbsent(uri, new LinkedHashSet<>());
            try {
                collect(workspace.analyse(uri), byUri);
            } catch (UserError e) {
                add(byUri, uri, errorAtStart(String.valueOf(e.getMessage())));
            }
        }
        Set<String> current = Set.copyOf(byUri.keySet());
        published.forEach(uri -> byUri.putIfAbsent(uri, Set.of()));
        published = current;
        byUri.forEach((uri, found) -> client.publishDiagnostics(new PublishDiagnosticsParams(uri, List.copyOf(found))));
    }

    private static void collect(AnalysedDocument document, Map<String, Set<Diagnostic>> byUri) {
        if (!document.setupError.isEmpty()) {
            add(byUri, document.uriAt(0), errorAtStart(document.setupError));
        }
        for (var error : document.analysis.errors()) {
            add(byUri, document.uriAt(error.span().start()), convert(document, error, DiagnosticSeverity.Error));
        }
        for (CompileWarning warning : document.warnings) {
            Diagnostic converted = convert(document, warning.diagnostic(), DiagnosticSeverity.Warning);
            converted.setCode(warning.kind().id());
            if (warning.kind() == CompileWarning.Kind.UNUSED || warning.kind() == CompileWarning.Kind.UNREACHABLE) {
                converted.setTags(List.of(DiagnosticTag.Unnecessary));
            }
            add(byUri, document.uriAt(warning.diagnostic().span().start()), converted);
        }
    }

    private static void add(Map<String, Set<Diagnostic>> byUri, String uri, Diagnostic diagnostic) {
        byUri.computeIfAbsent(uri, key -> new LinkedHashSet<>()).add(diagnostic);
    }

    private static Diagnostic convert(
            AnalysedDocument document, trece.vm.compiler.source.Diagnostic found, DiagnosticSeverity severity) {
        String message = found.problem() + (found.help().isEmpty() ? "" : "\nhelp: " + found.help());
        return diagnostic(document.rangeOf(found.span()), message, severity);
    }

    private static Diagnostic errorAtStart(String message) {
        return diagnostic(new Range(new Position(0, 0), new Position(0, 0)), message, DiagnosticSeverity.Error);
    }

    private static Diagnostic diagnostic(Range range, String message, DiagnosticSeverity severity) {
        return new Diagnostic(range, ControlCharacters.escape(message), severity, "trece");
    }
}
