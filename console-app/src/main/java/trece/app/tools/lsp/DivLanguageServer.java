package trece.app.tools.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import trece.app.io.Log;
import trece.app.run.RunRequest;

/** The server's life cycle and capabilities. */
public final class DivLanguageServer implements LanguageServer, WorkspaceService {
    private final DocumentService documents;
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private volatile boolean shutDown;

    private DivLanguageServer(RunRequest options) {
        documents = new DocumentService(options);
    }

    /**
     * Serves one client until it sends {@code exit} or closes the input. Returns the exit status that the protocol asks
     * for: 0 after {@code shutdown}, else 1.
     *
     * @param options the compile options and roots that apply to every program, in addition to its manifest's
     */
    public static int serve(InputStream in, OutputStream out, RunRequest options) {
        DivLanguageServer server = new DivLanguageServer(options);
        ExecutorService threads = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, "lsp");
            thread.setDaemon(true);
            return thread;
        });
        threads.execute(ServerWarmUp::run);
        Launcher<LanguageClient> launcher = LSPLauncher.createServerLauncher(server, in, out, threads, null);
        server.documents.connect(launcher.getRemoteProxy());
        Future<?> listening = launcher.startListening();
        threads.execute(() -> server.exitAfter(listening));
        try {
            return server.exitStatus.join();
        } finally {
            server.documents.close();
            threads.shutdown();
        }
    }

    /** Requests that came before the end of the input are still answered. */
    private void exitAfter(Future<?> listening) {
        try {
            listening.get();
            if (!exitStatus.isDone()) {
                documents.whenIdle().get();
            }
        } catch (InterruptedException | ExecutionException e) {
            Log.exception(e);
        }
        exit();
    }

    @Override
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Full);
        sync.setSave(true);

        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setCompletionProvider(new CompletionOptions(false, List.of(".")));
        capabilities.setHoverProvider(true);
        capabilities.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
        capabilities.setDefinitionProvider(true);
        capabilities.setReferencesProvider(true);
        capabilities.setRenameProvider(new RenameOptions(true));
        capabilities.setDocumentSymbolProvider(true);
        capabilities.setSemanticTokensProvider(
                new SemanticTokensWithRegistrationOptions(SemanticTokenProvider.legend(), true));
        return CompletableFuture.completedFuture(new InitializeResult(capabilities, new ServerInfo("trece")));
    }

    @Override
    public CompletableFuture<@Nullable Object> shutdown() {
        shutDown = true;
        return documents.whenIdle();
    }

    @Override
    public void exit() {
        exitStatus.complete(shutDown ? 0 : 1);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return documents;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return this;
    }

    @Override
    public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        documents.filesChanged();
    }

    /** The server has no settings. The default implementations of these two would log an error. */
    @Override
    public void didChangeConfiguration(DidChangeConfigurationParams params) {}

    @Override
    public void setTrace(SetTraceParams params) {}
}
