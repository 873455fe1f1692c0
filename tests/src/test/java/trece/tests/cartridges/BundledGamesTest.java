package trece.tests.cartridges;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.testing.ConsoleAssert.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import trece.roms.BundledCartridge;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vm.host.InputEvent;

class BundledGamesTest {
    private static final Path PLAYTHROUGHS = Path.of("src/test/resources/playthroughs");
    private static final int OPENING_FRAMES = 900;
    private static final int LONGEST_GAME_FRAMES = 20_000;

    static Stream<String> games() {
        return BundledCartridge.all().stream().map(BundledCartridge::name);
    }

    @ParameterizedTest
    @MethodSource("games")
    void itsOpeningMatchesItsTranscript(String game) {
        try (TestConsole console =
                setup(game).replay(file(game, game + ".replay")).boot()) {
            assertThat(console.runFrames(OPENING_FRAMES)).hasTranscript(file(game, game + ".expect"));
            assertThat(console.processes("title")).isEmpty();
            assertThat(console.warnings()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void itCanBeWonAndTheScoreSurvivesARestart(String game, @TempDir Path saves) {
        int score;
        try (TestConsole console = playthrough(setup(game), game).saves(saves).boot()) {
            assertThat(tuneOfTheEnding(console)).isEqualTo(console.global("music.victory"));
            score = console.global("score");
        }
        try (TestConsole restarted = setup(game).saves(saves).boot()) {
            assertThat(restarted.runFrames(3).global("best_score")).isPositive().isEqualTo(score);
        }
    }

    @ParameterizedTest
    @CsvSource({"cometa, energy, 0", "brinco, y, 99999", "faro, energy, 0"})
    void losingTheLastLifeEndsTheGame(String game, String local, int fatal) {
        try (TestConsole console = started(game)) {
            console.setGlobal("lives", 1).setLocal(console.global("player"), local, fatal);
            assertThat(tuneOfTheEnding(console)).isEqualTo(console.global("music.game_over"));
        }
    }

    @Test
    void missingThePodiumOnTheLastTryEndsTheRace() {
        try (TestConsole console = started("ocaso")) {
            console.setGlobal("tries", 1).setLocal(console.global("cars[0]"), "result", 4);
            console.runFrames(300).tap("enter");
            assertThat(tuneOfTheEnding(console)).isEqualTo(console.global("music.game_over"));
        }
    }

    @ParameterizedTest
    @CsvSource({"cometa, player", "brinco, player", "ocaso, cars[0]"})
    void aGamepadPlaysAndPauses(String game, String player) {
        InputEvent rightAndFirstButton = new InputEvent.Pad(true, 0b0001, 100, 0, 0, 0);
        InputEvent fourthButtonToo = new InputEvent.Pad(true, 0b1001, 100, 0, 0, 0);
        try (TestConsole console = started(game)) {
            int id = console.global(player);
            int start = console.local(id, "x");
            int moved = console.send(rightAndFirstButton).runFrames(10).local(id, "x");
            int paused = console.send(fourthButtonToo).runFrames(20).local(id, "x");
            console.send(rightAndFirstButton).runFrames(1).send(fourthButtonToo).runFrames(5);
            assertThat(paused).isEqualTo(moved).isGreaterThan(start).isLessThan(console.local(id, "x"));
        }
    }

    @Test
    void aGamepadWalksInFaroAndPausesItsEnemiesToo() {
        InputEvent up = new InputEvent.Pad(true, 0, 0, -100, 0, 0);
        InputEvent fourthButtonToo = new InputEvent.Pad(true, 0b1000, 0, -100, 0, 0);
        try (TestConsole console = started("faro")) {
            int player = console.global("player");
            int crab = console.processes("crab").get(0);
            int start = console.local(player, "y");
            int moved = console.send(up).runFrames(20).local(player, "y");
            int crabAge = console.local(crab, "age");
            console.send(fourthButtonToo).runFrames(20);
            assertThat(console.local(player, "y")).isEqualTo(moved).isLessThan(start);
            assertThat(console.local(crab, "age")).isEqualTo(crabAge);
        }
    }

    @Test
    void farosGateStaysShutUntilThePlayerHasTheKey() {
        int gateY = 4496;
        try (TestConsole console = started("faro")) {
            int player = console.global("player");
            console.setLocal(player, "y", gateY + 200).press("up").runFrames(80);
            assertThat(console.local(player, "y")).isGreaterThan(gateY);

            console.setLocal(player, "y", gateY + 300).setGlobal("has_key", 1).runFrames(80);
            assertThat(console.local(player, "y")).isLessThan(gateY);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void aDamagedScoreFileIsIgnored(String game, @TempDir Path saves) throws IOException {
        Files.writeString(saves.resolve(game + ".sav"), "not a score");
        try (TestConsole console = setup(game).saves(saves).boot()) {
            assertThat(console.runFrames(3)).hasGlobal("best_score", 0).hasProcesses("title", 1);
        }
    }

    /** Compilers differ in the bytes that they write, so the two are compared by how they play. */
    @Test
    void cometasModuleIsBuiltFromItsSource(@TempDir Path copy) throws IOException {
        Path folder = BundledCartridge.named("cometa").orElseThrow().folder();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, copy.resolve(file.getFileName().toString()));
            }
        }
        Files.delete(copy.resolve("SWARM.DLL"));
        assertThat(untilEntitiesHaveFought(TestConsole.of(copy))).isEqualTo(untilEntitiesHaveFought(setup("cometa")));
    }

    private static List<String> untilEntitiesHaveFought(TestSetup setup) {
        try (TestConsole console = playthrough(setup, "cometa").boot()) {
            boolean together = false;
            while (console.frame() < 3000) {
                together |= !console.runFrames(10).processes("wisp").isEmpty()
                        && !console.processes("seeker").isEmpty();
            }
            assertThat(together).as("wisps and seekers were in play at once").isTrue();
            return console.transcript();
        }
    }

    private static int tuneOfTheEnding(TestConsole console) {
        while (console.processes("ending").isEmpty() && console.frame() < LONGEST_GAME_FRAMES) {
            console.runFrames(60);
        }
        assertThat(console).hasProcesses("ending", 1);
        return console.local(console.processes("ending").get(0), "tune");
    }

    /** Past the title screen and the countdown, with the player in control. */
    private static TestConsole started(String game) {
        return setup(game).boot().runFrames(10).tap("enter").runFrames(250);
    }

    private static TestSetup playthrough(TestSetup setup, String game) {
        return setup.replay(PLAYTHROUGHS.resolve(game + ".replay"));
    }

    private static TestSetup setup(String game) {
        return TestConsole.ofBundled(game).strict();
    }

    private static Path file(String game, String name) {
        return BundledCartridge.named(game).orElseThrow().folder().resolve(name);
    }
}
