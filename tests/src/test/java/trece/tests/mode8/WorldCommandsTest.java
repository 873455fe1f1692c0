package trece.tests.mode8;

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
import trece.app.io.InputFiles;
import trece.app.io.Terminal;
import trece.testing.TestConsole;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;

/** Runs {@code trece asset} on worlds, and follows the tutorial with the listings taken from its page. */
class WorldCommandsTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void theTutorialsRoomCanBeWalkedIn() throws IOException {
        List<String> listings = listings("first-world.md");
        Files.writeString(folder.resolve("room.txt"), listings.get(0));
        Files.writeString(folder.resolve("room.prg"), listings.get(1));
        assertThat(convert("room.txt", "room.wld")).isZero();
        assertThat(convert("room.txt", "plan.png")).isZero();
        try (TestConsole console = TestConsole.of(folder).strict().boot().runFrames(3)) {
            int me = console.global("me");
            console.press("up").runFrames(150);
            assertThat(console.local(me, "x")).as("stopped by the east wall").isBetween(1480, 1492);
            console.release("up").press("right").runFrames(58).release("right");
            assertThat(console.press("up").runFrames(45).local(me, "z"))
                    .as("on the platform")
                    .isEqualTo(24);
        }

        Files.writeString(folder.resolve("room.txt"), listings.get(0) + listings.get(2));
        String program = listings.get(1).replace("set_fog(1, 80);", "set_fog(1, 80); door(2); lift(4);");
        Files.writeString(folder.resolve("room.prg"), program + listings.get(3));
        assertThat(convert("room.txt", "room.wld")).isZero();
        try (TestConsole console = TestConsole.of(folder).strict().boot().runFrames(3)) {
            int me = console.global("me");
            assertThat(console.press("up").runFrames(300).local(me, "m8_sector"))
                    .isEqualTo(4);
            assertThat(console.local(me, "z")).isBetween(156, 160);
        }
        assertThat(printed.size()).isZero();
    }

    @Test
    void theManualsExampleIsListed() throws IOException {
        Files.writeString(folder.resolve("maze.txt"), listings("worlds.md").get(0));
        assertThat(trece("asset", "list", folder.resolve("maze.txt").toString()))
                .isZero();
        assertThat(printed.toString(StandardCharsets.UTF_8))
                .contains("sectors: 2, points: 12, walls: 13, flags: 1", "front=1 middle=13", "flag 1 1060,1200");
    }

    @Test
    void everyConformanceWorldKeepsItsRecordsThroughText() throws IOException, FormatException {
        List<Path> worlds = InputFiles.list(Mode8Programs.CASES).stream()
                .filter(file -> InputFiles.hasExtension(file, ".wld"))
                .toList();
        assertThat(worlds).hasSize(21);
        for (Path world : worlds) {
            String name = InputFiles.stem(world);
            assertThat(convert(world.toAbsolutePath().toString(), name + ".txt"))
                    .isZero();
            assertThat(convert(name + ".txt", name + ".wld")).isZero();
            assertThat(WldFile.read(Files.readAllBytes(folder.resolve(name + ".wld"))))
                    .isEqualTo(Mode8Programs.world(name + ".wld"));
        }
    }

    @Test
    void anAuthorsTextAndTheEditorsDataAreNotOverwritten() throws IOException {
        Files.copy(Mode8Programs.CASES.resolve("room.wld"), folder.resolve("edited.wld"));
        Files.writeString(folder.resolve("mine.txt"), "sector 0,0 99,99");

        assertThat(convert("edited.wld", "mine.txt")).isNotZero();
        assertThat(convert("mine.txt", "edited.wld")).isNotZero();

        assertThat(printed.toString(StandardCharsets.UTF_8)).contains("--force replaces it");
        assertThat(folder.resolve("mine.txt")).hasContent("sector 0,0 99,99");
        assertThat(folder.resolve("edited.wld")).hasSameBinaryContentAs(Mode8Programs.CASES.resolve("room.wld"));
    }

    private static List<String> listings(String page) throws IOException {
        return Pattern.compile("(?s)```(?:div|text)\n(.*?)```")
                .matcher(Files.readString(Path.of("..", "docs", page)))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private int convert(String from, String to) {
        return trece(
                "asset",
                "convert",
                folder.resolve(from).toString(),
                folder.resolve(to).toString());
    }

    private int trece(String... arguments) {
        return CommandDispatcher.execute(
                new Terminal(printed, new PrintStream(printed, true, StandardCharsets.UTF_8)), arguments);
    }
}
