package trece.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.WALKER;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import trece.app.storage.replay.Replay;

class TestCommandTest {
    @TempDir
    Path folder;

    private Path program;
    private Path transcript;
    private Path reports;

    @BeforeEach
    void writeTheWalker() {
        program = write(folder.resolve("game/walker.prg"), WALKER);
        transcript = folder.resolve("game/walker.expect");
        reports = folder.resolve("reports");
    }

    private CommandLineDriver test(Object... options) {
        return CommandLineDriver.trece(
                Stream.concat(Stream.of("test", folder.resolve("game"), "--report", reports), Stream.of(options))
                        .toArray());
    }

    @Test
    void updateCreatesATranscriptThatThenPasses() {
        assertThat(test().status()).isEqualTo(2);
        assertThat(test("--update", "--frames", 12).out()).contains("1 updated");
        assertThat(transcript).hasContent(run(program, "--frames", 12).out());
        assertThat(test().out()).contains("[1/1] ok game/walker", "1 passed");
        assertThat(reports).doesNotExist();
    }

    @Test
    void aFailureNamesTheFrameAndThePixels() {
        test("--update", "--frames", 12);
        write(program, WALKER.replace("FRAME;", "IF (++y == 5) put_pixel(200, 150, 9); END FRAME;"));
        CommandLineDriver shell = test();
        assertThat(shell.status()).isEqualTo(1);
        assertThat(shell.out())
                .contains(
                        "frame 6 differs: 1 pixel differs, within (200, 150) to (200, 150); the palette is the same",
                        "walker.expect:6",
                        "expected: frame 6 ");
        assertThat(reports.resolve("index.html"))
                .content()
                .contains("<img alt=\"Expected", "<img alt=\"Actual", "<img alt=\"Difference");
        assertThat(test("--update").status()).isZero();
        assertThat(test().status()).isZero();
        assertThat(reports.resolve("index.html")).content().contains("0 of 1 test failed");
    }

    @Test
    void aFailureDistinguishesPaletteFromPixelChanges() {
        test("--update", "--frames", 12);
        write(program, WALKER.replace("FRAME;", "IF (++y == 9) roll_palette(1, 2, 1); END FRAME;"));
        assertThat(test().out())
                .contains("frame 10 differs: the pixels are the same; the palette differs in 2 colours");
    }

    @Test
    void aRunThatEndsEarlyOrGoesOnFails() {
        String frames = run(program, "--frames", 3).out();
        write(transcript, frames + "end\n");
        assertThat(test().out()).contains("FAILED", "expected: end", "actual:   frame 4");
        write(transcript, frames.substring(0, frames.indexOf('\n')) + "\nerror 145\nsay more\n");
        write(folder.resolve("game/walker.replay"), "1 down space");
        assertThat(test().out()).contains("FAILED", "expected: say more", "nothing more", "division by zero");
    }

    @Test
    void eachTestHasItsOwnReplayAndOptions() {
        write(folder.resolve("game/tests/walker.falls.replay"), "4 down space");
        write(folder.resolve("game/walker.recovers.replay"), "options --ignore-errors\n4 down space");
        assertThat(test("--update", "--frames", 9).out()).contains("2 updated");
        assertThat(folder.resolve("game/tests/walker.falls.expect")).content().endsWith("error 145\n");
        assertThat(folder.resolve("game/walker.recovers.expect")).content().hasLineCount(9);
        assertThat(CommandLineDriver.trece("test", program).out()).contains("2 passed");
        assertThat(test("--filter", "FALLS").out()).contains("game/walker.falls", "1 passed");
        assertThat(test("--filter", "flies").status()).isEqualTo(2);
    }

    @Test
    void whatLooksLikeATestAndIsNotRunGetsAWarning() {
        test("--update", "--frames", 2);
        write(folder.resolve("game/tests/runner.expect"), "end");
        write(folder.resolve("game/walker.new.replay"), "frames 3");
        write(folder.resolve("game/walker.typed.replay"), "2 down right");
        CommandLineDriver shell = test();
        assertThat(shell.out()).contains("1 passed");
        assertThat(shell.err()).contains("runner.expect is not a test", "walker.new.replay has no transcript");
        assertThat(shell.err())
                .containsPattern("(?m)walker.new.replay.? --update$")
                .containsPattern("(?m)walker.typed.replay.? --update --frames N$");
    }

    @Test
    void aTranscriptPassesHoweverItWasSaved() throws IOException {
        String text = run(program, "--frames", 4).out();
        Files.writeString(
                folder.resolve("game/WALKER.EXPECT"),
                text.toUpperCase(Locale.ROOT).replace("\n", " \r\n") + "\u001A",
                UTF_16);
        assertThat(test().out()).contains("1 passed");
    }

    @Test
    void aDamagedTestIsAnErrorAndTheOthersStillRun() {
        test("--update", "--frames", 2);
        write(folder.resolve("game/walker.empty.expect"), "");
        write(folder.resolve("game/walker.prose.expect"), "Dear reader");
        assertThat(test().out())
                .contains("walker.empty.expect is empty", "walker.prose.expect:1: ", "1 passed, 2 failed");
    }

    @Test
    void updateKeepsTheTranscriptOfAProgramThatNoLongerCompiles() {
        test("--update", "--frames", 5);
        write(program, "PROGRAM");
        assertThat(test("--update").status()).isEqualTo(1);
        assertThat(transcript).content().hasLineCount(5);
    }

    @Test
    void cartridgeTextStaysTextInTheReports() throws Exception {
        test("--update", "--frames", 3);
        write(program, WALKER.replace("FRAME;", "say(\"<script>]]>&\u001B\"); FRAME;"));
        Path xml = folder.resolve("results.xml");
        assertThat(test("--junit", xml).out()).doesNotContain("\u001B");
        Element suite = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(List.of(suite.getAttribute("tests"), suite.getAttribute("failures")))
                .containsExactly("1", "1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("say <script>]]>&");
        assertThat(reports.resolve("index.html"))
                .content()
                .contains("&lt;script&gt;")
                .doesNotContain("<script");
    }

    @Test
    void coverageAddsUpTheTestsOfAProgram() {
        test("--update", "--frames", 4);
        assertThat(test("--coverage").out()).contains("not reached: 6, 15");
        write(folder.resolve("game/walker.walks.replay"), "3 down right");
        test("--update", "--frames", 4);
        assertThat(test("--coverage").out()).contains("not reached: 15");
        assertThat(reports.resolve("lcov.info"))
                .content()
                .contains("SF:" + program, "DA:6,2\n", "DA:9,6\n", "DA:15,0\n");
    }

    @Test
    void theMonkeySavesAMinimalReplayOfAnError() {
        write(program, WALKER.replace("key(_space)", "x > 20 AND key(_q)"));
        assertThat(test("--monkey", 5000).status()).isEqualTo(1);
        Path file = reports.resolve("walker.monkey-0.replay");
        Replay replay = Replay.read(file);
        assertThat(replay.text())
                .containsOnlyOnce("down right")
                .containsOnlyOnce("down q")
                .hasLineCount(5);
        assertThat(replay.frames()).hasValue(22);
        assertThat(run(program, "--replay", file).lines()).endsWith("error 145");
    }

    @Test
    void theMonkeyStartsAgainWhenTheCartridgeEnds() {
        write(program, "PROGRAM p; BEGIN REPEAT FRAME; UNTIL (key(_q)); END");
        CommandLineDriver shell = test("--monkey", 300);
        assertThat(shell.out()).contains("no error in 300 frames", " runs");
        assertThat(shell.status()).isZero();
    }

    @Test
    void testsInFoldersOfOneNameGetUniqueNames() {
        for (String game : List.of("one", "two")) {
            write(folder.resolve("all/" + game + "/PRG/main.prg"), "PROGRAM m; BEGIN END");
        }
        assertThat(trece("test", folder.resolve("all"), "--update", "--frames", 2, "--no-pictures")
                        .out())
                .contains("all/one/PRG/main:", "all/two/PRG/main:");
    }

    @Test
    void lcovNamesAReadableCopyOfAPackedSource() throws IOException {
        Path cart = folder.resolve("packed/g.cart");
        Path source = write(folder.resolve("g/g.prg"), "PROGRAM g; BEGIN FRAME; END");
        trece("pack", source, "-o", cart);
        trece("test", cart, "--update", "--frames", 2, "--coverage", "--report", folder.resolve("r"));
        assertThat(Path.of(
                        Files.readAllLines(folder.resolve("r/lcov.info")).get(1).substring("SF:".length())))
                .hasSameTextualContentAs(source);
    }
}
