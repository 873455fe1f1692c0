package trece.app.tools.lsp;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import trece.app.io.Log;
import trece.app.run.SourceChecker;

/** Loads the compiler and LSP4J's serialisers while the editor is still connecting, so that the first answers are quick. */
final class ServerWarmUp {
    private static final String PROGRAM =
            "PROGRAM p; GLOBAL n; BEGIN IF (n > 0) write_int(0, x, y, 0, OFFSET n); END END";

    private ServerWarmUp() {}

    static void run() {
        SourceChecker.Result result = SourceChecker.withoutSetup(
                        Path.of("warm-up.prg").toAbsolutePath())
                .check(file -> Optional.of(PROGRAM));
        AnalysedDocument document =
                new AnalysedDocument(result, result.analysis().source().parts().get(0), "", Path::toString);
        String json = new MessageJsonHandler(Map.of())
                .getGson()
                .toJson(new CompletionProvider(document).at(PROGRAM.length()));
        Log.debug("Warmed up with {} characters of completions", json.length());
    }
}
