package trece.app.tools.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.cli.CommandDispatcher;
import trece.app.io.Terminal;
import trece.testing.TestConsole;
import trece.vga.Bitmap;
import trece.vga.SystemAssets;
import trece.vga.format.PngFile;

/** Follows the tutorial, with the listings taken from its page. */
class FirstGameTest {
    private final List<String> listings = Pattern.compile("(?s)```(?:div|text)\n(.*?)```")
            .matcher(Files.readString(Path.of("..", "docs", "first-game.md")))
            .results()
            .map(match -> match.group(1))
            .toList();
    private final String game = listings.get(1);
    private final String replay = listings.get(3);
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @TempDir
    Path home;

    FirstGameTest() throws IOException {}

    @Test
    void aNewGamePassesItsTestUntilItChanges() throws IOException {
        String stars = home.resolve("stars").toString();
        String report = home.resolve("report").toString();

        assertThat(trece("new", stars)).isZero();
        assertThat(Path.of(stars, "stars.prg")).hasContent(listings.get(0));
        assertThat(trece("test", stars, "--report", report)).isZero();

        Files.writeString(Path.of(stars, "stars.prg"), game);
        Files.writeString(Path.of(stars, "tests", "stars.walk.replay"), replay);
        assertThat(trece("test", stars, "--report", report)).isOne();
        assertThat(trece("test", stars, "--update", "--frames", "300")).isZero();
        assertThat(trece("test", stars, "--report", report)).isZero();
    }

    @Test
    void theReplayCatchesTheFirstStarAndAnIdlePlayerLoses() {
        try (TestConsole console =
                TestConsole.ofSource(game).replay(replay).strict().boot()) {
            console.runFrames(220);
            assertThat(console.global("score")).isOne();
            assertThat(console.global("lives")).isEqualTo(3);

            console.runFrames(400);
            assertThat(console.global("lives")).isZero();
            assertThat(console.processes("player")).isEmpty();
        }
    }

    @Test
    void aStarCanBeAPng() {
        Bitmap star = new Bitmap(7, 7);
        star.fill(40);
        String withArt = game.replaceFirst(" *star_graph = new_map.*\n", listings.get(2));
        byte[] png = PngFile.writeSprite(star, SystemAssets.palette());

        try (TestConsole console =
                TestConsole.ofSource(withArt).file("star.png", png).boot()) {
            int id = console.runFrames(50).processes("star").get(0);
            assertThat(console.pixel(console.local(id, "x"), console.local(id, "y")))
                    .isEqualTo(40);
        }
    }

    @Test
    void anyTitleMakesAPlainFileName() {
        assertThat(trece("new", home.resolve("Level 2.0 (loop)!").toString())).isZero();

        assertThat(home.resolve("Level 2.0 (loop)!/level-2-0-loop.prg")).exists();
        assertThat(trece(
                        "test",
                        home.toString(),
                        "--report",
                        home.resolve("report").toString()))
                .isZero();
    }

    @Test
    void aFolderThatHoldsAnythingIsLeftAlone() throws IOException {
        Files.writeString(home.resolve("mine.txt"), "work");

        assertThat(trece("new", home.toString())).isEqualTo(2);
        assertThat(printed.toString(StandardCharsets.UTF_8)).contains("exists already");
        assertThat(home.toFile().list()).containsExactly("mine.txt");
    }

    private int trece(String... arguments) {
        return CommandDispatcher.execute(
                new Terminal(printed, new PrintStream(printed, true, StandardCharsets.UTF_8)), arguments);
    }
}
