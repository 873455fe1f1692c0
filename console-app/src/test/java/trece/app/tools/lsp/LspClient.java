package trece.app.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import trece.app.run.RunRequest;

/** An editor that talks to a server in this JVM, over pipes. */
final class LspClient implements LanguageClient, AutoCloseable {
    private final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Pipe requests = Pipe.open();
    private final Pipe responses = Pipe.open();
    private final LanguageServer server;
    private final Future<Integer> exitStatus;

    LspClient() throws IOException {
        exitStatus = threads.submit(() -> DivLanguageServer.serve(
                Channels.newInputStream(requests.source()),
                Channels.newOutputStream(responses.sink()),
                RunRequest.builder("").headless(true).build()));
        Launcher<LanguageServer> launcher = LSPLauncher.createClientLauncher(
                this,
                Channels.newInputStream(responses.source()),
                Channels.newOutputStream(requests.sink()),
                threads,
                null);
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();
        await(server.initialize(new InitializeParams()));
    }

    static <T> T await(CompletableFuture<T> response) {
        return response.orTimeout(30, TimeUnit.SECONDS).join();
    }

    TextDocumentService documents() {
        return server.getTextDocumentService();
    }

    /** Opens or replaces a document, and returns the position of the {@code ¦} in its text, which is removed. */
    Position type(TextDocumentIdentifier document, String text) {
        String plain = text.replace("¦", "");
        if (diagnostics.putIfAbsent(document.getUri(), List.of()) == null) {
            documents()
                    .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(document.getUri(), "div", 1, plain)));
        } else {
            documents()
                    .didChange(new DidChangeTextDocumentParams(
                            new VersionedTextDocumentIdentifier(document.getUri(), 2),
                            List.of(new TextDocumentContentChangeEvent(plain))));
        }
        String before = text.substring(0, Math.max(0, text.indexOf('¦')));
        return new Position(
                (int) before.chars().filter(c -> c == '\n').count(), before.length() - before.lastIndexOf('\n') - 1);
    }

    /** The server answers in order, so the diagnostics of every earlier edit come before the answer to a request. */
    List<Diagnostic> diagnosticsOf(TextDocumentIdentifier document) {
        await(documents().documentSymbol(new DocumentSymbolParams(document)));
        return diagnostics.get(document.getUri());
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        diagnostics.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public void telemetryEvent(Object event) {}

    @Override
    public void showMessage(MessageParams message) {}

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void logMessage(MessageParams message) {}

    @Override
    public void close() throws IOException {
        await(server.shutdown());
        server.exit();
        assertThat(exitStatus).succeedsWithin(30, TimeUnit.SECONDS).isEqualTo(0);
        requests.sink().close();
        responses.sink().close();
        threads.shutdown();
    }
}
