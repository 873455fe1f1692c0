package trece.app.tools.scaffold;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import trece.app.cli.CommandDispatcher;
import trece.app.io.Terminal;
import trece.testing.TestConsole;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PlatformerTemplateTest {
    private static final int LOST = 1;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private Path home;
    private Path game;

    @BeforeAll
    void makeTheGame(@TempDir Path folder) {
        home = folder;
        game = folder.resolve("fox");
        assertThat(trece("new", game, "--template", "platformer")).isZero();
    }

    @Test
    void itPassesItsTestAndHasNoWarning() {
        assertThat(trece("test", game, "--report", home.resolve("report"))).isZero();
        assertThat(trece("check", game)).isZero();
        assertThat(printed.toString(StandardCharsets.UTF_8)).doesNotContain("warning");
    }

    @Test
    void itsPackedCartCanBeWonAndKeepsTheBestScore() throws IOException {
        Path cart = home.resolve("fox.cart");
        Path saves = home.resolve("saves");
        assertThat(trece("pack", game, "-o", cart)).isZero();
        String replay;
        try (InputStream in = getClass().getResourceAsStream("platformer-win.replay")) {
            replay = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        try (TestConsole console =
                TestConsole.of(cart).saves(saves).replay(replay).strict().boot()) {
            assertThat(console.runFrames(1400).global("best")).isEqualTo(290);
            assertThat(console.warnings()).isEmpty();
        }
        try (TestConsole console = TestConsole.of(cart).saves(saves).boot()) {
            assertThat(console.runFrames(3).global("best")).isEqualTo(290);
        }
    }

    @Test
    void aSlimeEndsAnAttemptAndTheLevelStartsAgain() {
        try (TestConsole console = TestConsole.of(game).strict().boot()) {
            int slime = console.runFrames(5).processes("slime").get(0);
            int player = console.processes("player").get(0);
            int start = console.local(player, "x");
            console.setLocal(player, "x", console.local(slime, "x")).runFrames(3);
            assertThat(console.global("outcome")).isEqualTo(LOST);
            assertThat(console.runFrames(70).processes("player"))
                    .singleElement()
                    .satisfies(again -> assertThat(console.local(again, "x")).isEqualTo(start));
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aChangeToItsArtIsBuiltByTheNextCommand() throws IOException {
        Files.copy(game.resolve("art/sprites/20-slime.png"), game.resolve("art/sprites/1-hero.png"), REPLACE_EXISTING);
        assertThat(trece("test", game, "--report", home.resolve("report"))).isOne();
    }

    private int trece(Object... arguments) {
        return CommandDispatcher.execute(
                new Terminal(printed, new PrintStream(printed, true, StandardCharsets.UTF_8)),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }
}
