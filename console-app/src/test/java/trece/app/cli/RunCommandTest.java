package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.WALKER;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.io.Terminal;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path program(String body) {
        return write(folder.resolve("game.prg"), "PROGRAM game;\nGLOBAL n; table[1];\nBEGIN\n" + body + "\nEND\n");
    }

    private Path walker() {
        return write(folder.resolve("walker.prg"), WALKER);
    }

    @Test
    void theTranscriptHoldsEachEventInOrder() {
        CommandLineDriver shell = run(program("say(\"año\");"));
        assertThat(shell.out()).matches("frame 1 320x200 1049a5d4\nsay año\nframe 2 320x200 [0-9a-f]{8}\nend\n");
        assertThat(shell.status()).isZero();
        assertThat(shell.err()).isEmpty();
    }

    @Test
    void theStatusIsTheCodeGivenToExit() {
        CommandLineDriver shell = run(program("exit(\"bye\", 7);"));
        assertThat(shell.lines()).endsWith("exit 7 bye");
        assertThat(shell.status()).isEqualTo(7);
        assertThat(shell.err()).isEqualToIgnoringNewLines("bye");
    }

    @Test
    void aRuntimeErrorShowsItsNumberLineAndCallers() {
        CommandLineDriver shell = run(walker(), "--replay", write(folder.resolve("r"), "5 down space"));
        assertThat(shell.lines()).hasSize(5).endsWith("error 145");
        assertThat(shell.status()).isEqualTo(1);
        assertThat(shell.err())
                .containsSubsequence(
                        "walker.prg:15: error 145: division by zero",
                        "x = 1 / zero;",
                        "in stumble",
                        "called by walker",
                        "walker.prg:8");
    }

    @Test
    void aLongChainOfCallersIsFolded() {
        Path deep = write(folder.resolve("deep.prg"), "PROGRAM p; BEGIN f(); END FUNCTION f() BEGIN f(); END");
        assertThat(run(deep).err()).contains(" more\n", "called by p ").hasLineCount(15);
    }

    @Test
    void aCompileErrorIsInTheTranscriptByItsLine() {
        Path broken = program("n = ;");
        assertThat(run(broken))
                .extracting(CommandLineDriver::status, CommandLineDriver::out)
                .containsExactly(1, "compile-error 4\n");
        assertThat(trece("check", broken).err()).contains("game.prg:4:");
        assertThat(trece("check", broken).status()).isEqualTo(1);
        assertThat(trece("check", walker()).status()).isZero();
    }

    @Test
    void checkGoesOnAfterAFileThatItCannotRead() {
        CommandLineDriver shell = trece("check", folder.resolve("absent.prg"), program("n = ;"), walker());
        assertThat(shell.err()).containsSubsequence("absent.prg: no such file", "game.prg:4:", "walker.prg: no errors");
        assertThat(shell.status()).isEqualTo(2);
    }

    @Test
    void aCartridgeWithoutACommandSuggestsRun() {
        assertThat(trece("cometa").err()).contains("did you mean trece run cometa?");
        assertThat(trece("tset").err()).contains("did you mean test?");
    }

    @Test
    void optionsReachTheCompilerAndTheConsole() {
        Path overrun = program("n = 2; table[n] = 1;");
        assertThat(run(overrun).lines()).endsWith("end");
        assertThat(run(overrun, "--strict").lines()).endsWith("error 140");
        assertThat(run(overrun, "--strict", "--ignore-errors").lines()).endsWith("end");
        assertThat(run(program("IF (n = 3) say_int(n); END"), "--div1").lines()).contains("say 3");
    }

    @Test
    void bothParsersReadALineAlike() {
        CommandLineDriver plain = run(walker(), "--frames", 9, "--seed", 5);
        assertThat(plain.lines()).hasSize(9);
        assertThat(run(walker(), "--frames=9", "--seed=5")).isEqualTo(plain);
        assertThat(run(walker(), "--frames", 9, "--seed", -5).lines())
                .hasSize(9)
                .isNotEqualTo(plain.lines());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--frames many|--frames takes a number",
                "--frames -1|--frames takes a number",
                "--shot 0=a.png|--shot takes N=FILE.png",
                "--frmes 1|--frames",
                "--seed|Missing required parameter",
                "--seed 1 --seed 2|only once",
                "--replay nowhere|cannot read nowhere",
                "--root nowhere|no such folder",
                "--load-state pom.xml|pom.xml: it is not a Trece state",
                "--watch|needs a window"
            })
    void aUsageErrorHasStatus2(String options, String message) {
        CommandLineDriver shell = run(program(""), (Object[]) options.split(" "));
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains(message).doesNotContain("Exception");
        assertThat(shell.out()).isEmpty();
    }

    @Test
    void aRecordingGivesTheSameTranscriptWithNoOtherOption() throws IOException {
        Path game = program("load(\"best.dat\", OFFSET n); say_int(n); n++; save(\"best.dat\", OFFSET n, 1);"
                + " LOOP say_int(rand(0, 999) + key(_a) + 1 / (n - n)); FRAME; END");
        Path saves = Files.createDirectory(folder.resolve("saves"));
        Files.write(saves.resolve("best.dat"), new byte[] {41, 0, 0, 0});
        Path input = write(folder.resolve("input"), "4 down a");
        Path recording = folder.resolve("run.replay");
        CommandLineDriver first = run(
                game,
                "--frames",
                8,
                "--seed",
                3,
                "--saves",
                saves,
                "--ignore-errors",
                "--replay",
                input,
                "--record",
                recording);
        assertThat(first.lines()).contains("say 41");
        assertThat(run(game, "--replay", recording)).isEqualTo(first);
        assertThat(saves.resolve("best.dat")).hasBinaryContent(new byte[] {42, 0, 0, 0});
    }

    @Test
    void framesAndReplaysCountFromTheFirstFrameAfterALoadedState() {
        Path input = write(folder.resolve("input"), "3 down right\n14 up right");
        Path state = folder.resolve("states/ten.state");
        List<String> whole = run(walker(), "--frames", 20, "--replay", input, "--save-state", "10=" + state)
                .lines();
        Path recording = folder.resolve("rest.replay");
        CommandLineDriver rest =
                run(walker(), "--frames", 20, "--replay", input, "--load-state", state, "--record", recording);
        assertThat(rest.lines()).isEqualTo(whole.subList(10, 20));
        assertThat(run(walker(), "--replay", recording).lines()).isEqualTo(whole);
    }

    @Test
    void aStateOfAnotherOrAChangedCartridgeIsRefusedByName() {
        Path state = folder.resolve("s.state");
        run(walker(), "--frames", 3, "--save-state", "3=" + state);
        assertThat(run(program(""), "--load-state", state).err())
                .contains("s.state", "another cartridge, walker, and this is game");
        Path changed = write(folder.resolve("walker.prg"), WALKER.replace("x++", "x--"));
        assertThat(run(changed, "--load-state", state).err()).contains("the source of walker has changed");
        Path crlf = write(folder.resolve("walker.prg"), WALKER.replace("\n", "\r\n"));
        assertThat(run(crlf, "--load-state", state, "--frames", 4).lines()).hasSize(1);
    }

    @Test
    void aModuleFileIsRecordedAndItsBootAndShutdownOutputIsPrinted() {
        Path module = write(folder.resolve("mods/Greeter.java"), """
                import trece.div.Div;
                public class Greeter {
                    static void divmain() { Div.say("hello"); }
                    static void divend() { Div.say("goodbye"); }
                }
                """);
        Path recording = folder.resolve("run.replay");
        CommandLineDriver shell = run(walker(), "--frames", 1, "--module", module, "--record", recording);
        assertThat(shell.lines()).containsExactly("say hello", "frame 1 320x200 1049a5d4");
        assertThat(shell.err()).contains("goodbye");
        assertThat(recording).content().contains("module mods/Greeter.java");
        assertThat(run(walker(), "--replay", recording)).isEqualTo(shell);
    }

    @Test
    void anUnknownModuleIsError4() {
        CommandLineDriver shell = run(walker(), "--module", "nope");
        assertThat(shell)
                .extracting(CommandLineDriver::status, CommandLineDriver::out)
                .containsExactly(1, "error 4\n");
        assertThat(shell.err()).contains("NOPE");
    }

    @Test
    void anEmptyReplayIsPlayedWithAWarning() {
        CommandLineDriver shell = run(walker(), "--frames", 2, "--replay", write(folder.resolve("a.replay"), ""));
        assertThat(shell.lines()).hasSize(2);
        assertThat(shell.err()).contains("a.replay is empty");
    }

    @Test
    void picturesAndSoundAreWritten() throws Exception {
        Path png = folder.resolve("new/shot.png");
        Path gif = folder.resolve("a.gif");
        Path wav = folder.resolve("a.wav");
        CommandLineDriver shell = run(
                walker(), "--frames", 24, "--shot", "9=" + png, "--shot", "99=late.png", "--gif", gif, "--wav", wav);
        assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(320);
        assertThat(ImageIO.read(gif.toFile()).getHeight()).isEqualTo(200);
        assertThat(AudioSystem.getAudioFileFormat(wav.toFile()).getFrameLength())
                .isBetween(42_000, 47_000);
        assertThat(shell.err()).contains("did not write late.png");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs /dev/full")
    void aFullDiskEndsTheRun() {
        CommandLineDriver shell = run(walker(), "--shot", "2=/dev/full");
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains("cannot write /dev/full");
    }

    @Test
    void aCartridgesTextCannotForgeAnEventOrControlTheTerminal() {
        Path game = program("n = 1684081179; say(OFFSET n);"); // ESC, line feed, a, d
        assertThat(run(game).lines()).hasSize(4);
        assertThat(trece("run", game, "--headless").err()).contains("\u241B").doesNotContain("\u001B");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "check", "test", "pack", "completion", "classpath", "help"})
    void everyCommandHasHelpWithAnExample(String command) {
        CommandLineDriver shell = trece(command, "--help");
        assertThat(shell.status()).isZero();
        assertThat(shell.out()).contains("Usage: trece " + command, "Example").doesNotContain("\u001B");
        assertThat(trece("help", command)).isEqualTo(shell);
    }

    @Test
    void completionKnowsTheOptionsOfRun() {
        assertThat(trece("completion").out()).contains("complete -F", "--save-state", "--monkey");
    }

    @Test
    void aPathAloneIsRun() {
        assertThat(trece(program("exit(\"\", 7);"), "--headless").status()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classpath", "--help", "module list"})
    void aFailedWriteToStandardOutputIsStatus2(String line) throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(CommandDispatcher.execute(
                        new Terminal(closed, new PrintStream(err, true, StandardCharsets.UTF_8)), line.split(" ", -1)))
                .isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).contains("cannot write standard output");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs Bash 4")
    void completionListsFileNamesAndRunsNoneOfThem() throws Exception {
        write(folder.resolve("a'$(touch RAN).prg"), "");
        String script = trece("completion").out()
                + "COMP_WORDS=(trece module build a); COMP_CWORD=3; _trece_complete; echo \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .start();
        assertThat(bash.getInputStream()).hasContent("a'$(touch RAN).prg");
        assertThat(folder.resolve("RAN")).doesNotExist();
    }
}
