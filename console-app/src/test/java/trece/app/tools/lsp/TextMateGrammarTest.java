package trece.app.tools.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import trece.vm.compiler.syntax.TokenKind;

class TextMateGrammarTest {
    @Test
    void theGrammarListsExactlyTheLexersKeywords() throws IOException {
        String grammar = Files.readString(Path.of("src/main/editors/vscode/div.tmLanguage.json"));

        Stream<String> listed = Pattern.compile("\\(([a-z_]+(?:\\|[a-z_]+)+)\\)")
                .matcher(grammar)
                .results()
                .flatMap(alternatives -> Stream.of(alternatives.group(1).split("\\|", -1)));

        assertThat(listed).containsExactlyInAnyOrderElementsOf(TokenKind.keywords());
    }
}
