package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import trece.vm.compiler.syntax.TokenKind;

class LanguagePageTest {
    private final String page = Files.readString(Path.of("..", "docs", "language.md"));

    LanguagePageTest() throws IOException {}

    @Test
    void eachExamplePrintsWhatItsCommentsState() {
        assertThat(all("(?s)```div\n(.*?)```", page))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(Sources.said(example)).isEqualTo(all("// says: (.*)", example)));
    }

    @Test
    void theKeywordsAreAllListed() {
        String listed = all("(?s)The keywords are reserved: `(.*?)`", page).get(0);

        assertThat(listed.toLowerCase(Locale.ROOT).split("\\s+"))
                .containsExactlyInAnyOrderElementsOf(TokenKind.keywords());
    }

    private static List<String> all(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
