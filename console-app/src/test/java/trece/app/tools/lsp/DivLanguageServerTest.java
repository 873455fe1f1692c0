package trece.app.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trece.app.tools.lsp.LspClient.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DivLanguageServerTest {
    private static final String HEAD = """
            PROGRAM game;
            GLOBAL
                // The <b>best</b> so far.
                score;
                STRUCT team[1] lives; STRUCT home score; door; END END
            LOCAL fuel;
            BEGIN ship(1, 2); END
            PROCESS ship(x, speed)
            PRIVATE laps;
            BEGIN
            """;

    @TempDir
    Path folder;

    private LspClient editor;
    private TextDocumentIdentifier game;

    @BeforeEach
    void start() throws IOException {
        editor = new LspClient();
        game = idOf("game.prg");
    }

    @AfterEach
    void stop() throws IOException {
        editor.close();
    }

    private TextDocumentIdentifier idOf(String name) {
        return new TextDocumentIdentifier(folder.resolve(name).toUri().toString());
    }

    private List<String> completions(TextDocumentIdentifier document, String text) {
        return await(editor.documents().completion(new CompletionParams(document, editor.type(document, text))))
                .getLeft()
                .stream()
                .map(CompletionItem::getLabel)
                .toList();
    }

    private String hover(String text) {
        return await(editor.documents().hover(new HoverParams(game, editor.type(game, text))))
                .getContents()
                .getRight()
                .getValue();
    }

    private WorkspaceEdit rename(String text, String name) {
        return await(editor.documents().rename(new RenameParams(game, editor.type(game, text), name)));
    }

    private static Range range(int line, int from, int to) {
        return new Range(new Position(line, from), new Position(line, to));
    }

    @Test
    void errorsAndWarningsFollowUnsavedText() {
        editor.type(game, "PROGRAM p; GLOBAL score;\r\nBEGIN say('😀'); scroe++; END");
        assertThat(editor.diagnosticsOf(game))
                .filteredOn(found -> found.getSeverity() == DiagnosticSeverity.Error)
                .singleElement()
                .returns(range(1, 17, 22), Diagnostic::getRange)
                .returns("scroe is not declared\nhelp: did you mean score?", Diagnostic::getMessage);

        editor.type(game, "PROGRAM p; GLOBAL score; BEGIN END");
        assertThat(editor.diagnosticsOf(game))
                .singleElement()
                .returns(DiagnosticSeverity.Warning, Diagnostic::getSeverity);

        editor.type(game, "PROGRAM p; BEGIN END");
        assertThat(editor.diagnosticsOf(game)).isEmpty();
    }

    @Test
    void completionKnowsTheScopeInHalfWrittenText() {
        assertThat(completions(game, HEAD + "IF (la¦"))
                .contains("laps", "speed", "score", "ship", "get_pixel", "_space", "WHILE")
                .doesNotContain("lives");
        assertThat(completions(game, HEAD.replace("ship(1, 2);", "¦"))).doesNotContain("laps");
        assertThat(completions(game, HEAD + "team[x + 1].home.¦")).containsExactly("score", "door");
        assertThat(completions(game, HEAD + "father.f¦ END"))
                .contains("fuel", "x")
                .doesNotContain("score", "laps");
        assertThat(completions(game, HEAD + "collision(TYPE ¦")).containsExactly("game", "ship");
        assertThat(completions(game, HEAD + "say('a ¦")).isEmpty();
        assertThat(completions(new TextDocumentIdentifier("untitled:1"), "PROGRAM p; BEGIN mouse.¦"))
                .contains("left");
    }

    @Test
    void hoverShowsTheDeclarationAndItsComment() {
        assertThat(hover(HEAD + "sco¦re++;")).contains("GLOBAL INT score", "The \\<b\\>best\\</b\\> so far.");
        assertThat(hover(HEAD + "fl¦ags = 1;")).contains("LOCAL INT flags", "mirror");
        assertThat(hover(HEAD + "x = get_pi¦xel(")).contains("get_pixel(x, y)", "background");
        assertThat(hover(HEAD + "sh¦ip(1, 2); END")).contains("PROCESS ship(x, speed)");
    }

    @Test
    void signatureHelpCountsTheArgumentsOfTheInnermostOpenCall() {
        Position cursor = editor.type(game, HEAD + "put(abs(1), team[0].lives, (x + ¦");
        SignatureHelp help = await(editor.documents().signatureHelp(new SignatureHelpParams(game, cursor)));

        assertThat(help.getSignatures().get(0).getLabel()).isEqualTo("put(file, graph, x, y)");
        assertThat(help.getActiveParameter()).isEqualTo(2);
    }

    @Test
    void renameChangesOneSymbolAndNotItsNamesakes() {
        WorkspaceEdit edit = rename(HEAD + "SC¦ORE = team.home.score; // score\nEND", "points");

        assertThat(edit.getChanges().get(game.getUri()))
                .containsExactly(new TextEdit(range(3, 4, 9), "points"), new TextEdit(range(10, 0, 5), "points"));
    }

    @Test
    void positionsCountAccentsThatAreSavedApartFromTheirLetters() {
        WorkspaceEdit edit = rename("PROGRAM p; GLOBAL an\u0303o; BEGIN an\u0303o = an\u0303o¦; END", "year");

        assertThat(edit.getChanges().get(game.getUri()))
                .extracting(TextEdit::getRange)
                .containsExactly(range(0, 18, 22), range(0, 30, 34), range(0, 37, 41));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sp¦eed++; END      | fuel  | already a local
            sco¦re++; END      | laps  | already a private
            team.li¦ves++; END | home  | already a field
            la¦ps++; END       | while | a keyword
            la¦ps++; END       | 2x    | not a valid name
            gra¦ph++; END      | g     | not declared by this program
            la¦ps++; IF (      | turns | syntax errors
            """)
    void anUnsafeRenameIsRefused(String body, String name, String reason) {
        assertThatThrownBy(() -> rename(HEAD + body, name)).hasMessageContaining(reason);
    }

    @Test
    void anIncludedFileIsAnalysedAsAPartOfItsProgram() throws IOException {
        Files.writeString(
                folder.resolve("game.prg"), "PROGRAM p; GLOBAL score;\nBEGIN ship(); END INCLUDE 'src/ship.prg';");
        Files.writeString(Files.createDirectory(folder.resolve("src")).resolve("ship.prg"), "");
        TextDocumentIdentifier ship = idOf("src/ship.prg");

        Position cursor = editor.type(ship, "PROCESS ship() BEGIN sc¦ore++; END");
        assertThat(editor.diagnosticsOf(ship)).isEmpty();
        assertThat(await(editor.documents().definition(new DefinitionParams(ship, cursor)))
                        .getLeft())
                .isEqualTo(List.of(new Location(game.getUri(), range(0, 18, 23))));
        assertThat(await(editor.documents().references(new ReferenceParams(ship, cursor, new ReferenceContext(false)))))
                .isEqualTo(List.of(new Location(ship.getUri(), range(0, 21, 26))));

        editor.type(ship, "PROCESS boat() BEGIN score++; END");
        assertThat(editor.diagnosticsOf(game).get(0).getMessage()).contains("no process or function named ship");
    }

    @Test
    void aModulesFunctionsAreKnownAfterEveryEdit() throws IOException {
        Files.writeString(folder.resolve("Sums.java"), """
                public class Sums {
                    @trece.div.ComExport("add_up")
                    public static int add_up(int a, int b) { return a + b; }
                }
                """);

        assertThat(completions(game, "PROGRAM p; IMPORT 'sums'; BEGIN ¦")).contains("add_up");
        editor.type(game, "PROGRAM p; IMPORT 'sums.dll'; BEGIN add_up(1, 2); END");
        assertThat(editor.diagnosticsOf(game)).isEmpty();
    }

    @Test
    void aFaultyManifestIsReportedAndTheSourceStillAnalysed() throws IOException {
        Files.writeString(folder.resolve("game.prg"), "");
        Files.writeString(folder.resolve("cartridge.txt"), "nonsense");

        assertThat(completions(game, HEAD + "¦")).contains("laps");
        assertThat(editor.diagnosticsOf(game).get(0).getMessage()).contains("cartridge.txt");
    }

    @Test
    void theOutlineNestsFieldsAndPrivates() {
        editor.type(game, HEAD + "END");
        List<DocumentSymbol> outline = await(editor.documents().documentSymbol(new DocumentSymbolParams(game))).stream()
                .map(symbol -> symbol.getRight())
                .toList();

        assertThat(outline)
                .extracting(DocumentSymbol::getName)
                .containsExactly("game", "score", "team", "fuel", "ship");
        assertThat(outline.get(2).getChildren())
                .extracting(DocumentSymbol::getName)
                .containsExactly("lives", "home");
        assertThat(outline.get(4).getRange().getEnd()).isEqualTo(new Position(10, 3));
    }

    @Test
    void semanticTokensClassifyNamesAndSplitCommentsByLine() {
        editor.type(game, "PROGRAM p; /* a\nb */ BEGIN x = pi; END");

        assertThat(await(editor.documents().semanticTokensFull(new SemanticTokensParams(game)))
                        .getData()
                        .toString())
                .isEqualTo("[0, 0, 7, 0, 0, 0, 8, 1, 4, 1, 0, 3, 4, 1, 0, 1, 0, 4, 1, 0, 0, 5, 5, 0, 0, "
                        + "0, 6, 1, 5, 4, 0, 4, 2, 5, 6, 0, 4, 3, 0, 0]");
    }

    @Test
    void everyRequestIsAnsweredWhereverTheTextIsCutOff() {
        String whole = HEAD + "SWITCH (team[1].lives) CASE 'a': write(0, x, y, 4, itoa(-x)); END END /* c */ END";
        for (int end = 0; end <= whole.length(); end += 2) {
            Position cursor = editor.type(game, whole.substring(0, end) + "¦");
            TextDocumentService server = editor.documents();
            assertThat(CompletableFuture.allOf(
                            server.hover(new HoverParams(game, cursor)),
                            server.signatureHelp(new SignatureHelpParams(game, cursor)),
                            server.documentSymbol(new DocumentSymbolParams(game)),
                            server.semanticTokensFull(new SemanticTokensParams(game)),
                            end % 10 == 0
                                    ? server.completion(new CompletionParams(game, cursor))
                                    : server.definition(new DefinitionParams(game, cursor))))
                    .as(whole.substring(0, end))
                    .succeedsWithin(30, TimeUnit.SECONDS);
        }
    }
}
