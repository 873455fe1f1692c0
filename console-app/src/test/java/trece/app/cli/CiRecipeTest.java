package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.trece;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the commands of the manual's workflow on a new game. */
class CiRecipeTest {
    @Test
    void theWorkflowTestsAndPacksTheGame(@TempDir Path folder) throws IOException {
        trece("new", folder);
        String page = Files.readString(Path.of("..", "docs", "recipes.md"));
        for (MatchResult command : Pattern.compile("- run: \\.trece/trece (.*)")
                .matcher(page)
                .results()
                .toList()) {
            Object[] words = Stream.of(command.group(1).split(" ", -1))
                    .map(word -> word.contains(".") || word.equals("trece-report") ? folder.resolve(word) : word)
                    .toArray();
            assertThat(trece(words).status()).as(command.group()).isZero();
        }
        assertThat(folder.resolve("trece-report/junit.xml")).content().contains("tests=\"1\" failures=\"0\"");
        assertThat(folder.resolve("game.cart")).isNotEmptyFile();
    }
}
