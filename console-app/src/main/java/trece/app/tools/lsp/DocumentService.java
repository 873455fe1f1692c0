package trece.app.tools.lsp;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserError;
import trece.app.run.RunRequest;

/**
 * Routes the protocol's messages about documents. All are handled on one worker thread, in order, so a request sees
 * every edit before it. An edit only stores its text; analysis happens when something needs it.
 */
final class DocumentService implements TextDocumentService, AutoCloseable {
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private final Workspace workspace;

    /** The updates that are queued. Diagnostics are published after the last, so fast typing causes no backlog. */
    private final AtomicInteger pendingUpdates = new AtomicInteger();

    private @Nullable DiagnosticPublisher publisher;

    DocumentService(RunRequest options) {
        workspace = new Workspace(options);
    }

    void connect(LanguageClient client) {
        publisher = new DiagnosticPublisher(client, workspace);
    }

    @Override
    public void didOpen(DidOpenTextDocumentParams params) {
        update(() -> workspace.setText(
                params.getTextDocument().getUri(), params.getTextDocument().getText()));
    }

    /** The server asks for full synchronisation, so each change is the whole text. */
    @Override
    public void didChange(DidChangeTextDocumentParams params) {
        update(() -> params.getContentChanges()
                .forEach(change -> workspace.setText(params.getTextDocument().getUri(), change.getText())));
    }

    @Override
    public void didClose(DidCloseTextDocumentParams params) {
        update(() -> workspace.close(params.getTextDocument().getUri()));
    }

    @Override
    public void didSave(DidSaveTextDocumentParams params) {
        filesChanged();
    }

    void filesChanged() {
        update(workspace::forgetAnalyses);
    }

    @Override
    public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(CompletionParams params) {
        return at(params, (document, offset) -> Either.forLeft(new CompletionProvider(document).at(offset)));
    }

    @Override
    public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
        return this.<@Nullable Hover>at(params, (document, offset) -> new SymbolDescriber(document).hoverAt(offset));
    }

    @Override
    public CompletableFuture<@Nullable SignatureHelp> signatureHelp(SignatureHelpParams params) {
        return this.<@Nullable SignatureHelp>at(params, SignatureProvider::at);
    }

    @Override
    public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>> definition(
            DefinitionParams params) {
        return at(params, (document, offset) -> Either.forLeft(new ReferenceProvider(document).definition(offset)));
    }

    @Override
    public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
        boolean withDeclaration =
                params.getContext() == null || params.getContext().isIncludeDeclaration();
        return at(params, (document, offset) -> new ReferenceProvider(document).references(offset, withDeclaration));
    }

    @Override
    public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>> prepareRename(
            PrepareRenameParams params) {
        return at(params, (document, offset) -> Either3.forFirst(new RenameProvider(document).prepare(offset)));
    }

    @Override
    public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
        return at(params, (document, offset) -> new RenameProvider(document).rename(offset, params.getNewName()));
    }

    /** LSP4J's signature names SymbolInformation, the deprecated alternative that is not used here. */
    @Override
    @SuppressWarnings("deprecation")
    public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
            DocumentSymbolParams params) {
        return on(
                params.getTextDocument(),
                document -> new OutlineProvider(document)
                        .symbols().stream()
                                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                                .toList());
    }

    @Override
    public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
        return on(params.getTextDocument(), document -> new SemanticTokenProvider(document).tokens());
    }

    /** Completes once everything that is queued has been handled. */
    CompletableFuture<@Nullable Object> whenIdle() {
        return CompletableFuture.<@Nullable Object>supplyAsync(() -> null, worker);
    }

    private void update(Runnable change) {
        pendingUpdates.incrementAndGet();
        worker.execute(() -> {
            boolean last = pendingUpdates.decrementAndGet() == 0;
            change.run();
            if (last) {
                Objects.requireNonNull(publisher).publish();
            }
        });
    }

    private <T extends @Nullable Object> CompletableFuture<T> at(
            TextDocumentPositionParams params, BiFunction<AnalysedDocument, Integer, T> feature) {
        return on(
                params.getTextDocument(), document -> feature.apply(document, document.offsetOf(params.getPosition())));
    }

    private <T extends @Nullable Object> CompletableFuture<T> on(
            TextDocumentIdentifier id, Function<AnalysedDocument, T> feature) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return feature.apply(workspace.analyse(id.getUri()));
                    } catch (UserError e) {
                        throw new ResponseErrorException(
                                new ResponseError(ResponseErrorCode.RequestFailed, e.getMessage(), null));
                    }
                },
                worker);
    }

    @Override
    public void close() {
        worker.shutdown();
    }
}
