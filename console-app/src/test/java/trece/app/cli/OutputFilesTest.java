package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.WALKER;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistyped output name never destroys a file. */
class OutputFilesTest {
    private static final String INPUT = "# mine\n2 down right\n";

    @TempDir
    Path folder;

    private Path program;
    private Path replay;

    @BeforeEach
    void writeTheWalker() {
        program = write(folder.resolve("walker.prg"), WALKER);
        replay = write(folder.resolve("walker.replay"), INPUT);
    }

    private CommandLineDriver run(Object... options) {
        return trece(Stream.concat(
                        Stream.of("run", program, "--headless", "--frames", 3, "--replay", replay), Stream.of(options))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "--transcript,'',walker.prg,both the program and the file of --transcript",
        "--wav,'',walker.prg,both the program",
        "--save-state,2=,./walker.prg,both the program and a state",
        "--record,'',walker.replay,both the file of --replay and the file of --record",
        "--gif,'',walker.replay,both the file of --replay",
        "--shot,2=,.,it is a folder",
        "--record,'',walker.prg/inside,walker.prg is not a folder"
    })
    void anOutputIsRefusedBeforeAnyIsWritten(String option, String prefix, String name, String cause) {
        Path shot = folder.resolve("first.png");
        CommandLineDriver shell = run("--shot", "1=" + shot, option, prefix + folder.resolve(name));
        assertThat(shell.status()).isEqualTo(2);
        assertThat(shell.err()).contains("cannot write " + folder.resolve(name), cause);
        assertThat(program).hasContent(WALKER);
        assertThat(replay).hasContent(INPUT);
        assertThat(shot).doesNotExist();
    }

    @Test
    void aProgramThatDoesNotCompileIsKeptUnderAnyName() throws IOException {
        write(program, "PROGRAM");
        Path alias = Files.createLink(folder.resolve("alias"), program);
        assertThat(run("--transcript", alias).status()).isEqualTo(2);
        assertThat(program).hasContent("PROGRAM");
    }

    @Test
    void twoOutputsCannotShareAFile() {
        Path file = folder.resolve("out");
        assertThat(run("--transcript", file, "--wav", file).err()).contains("both the file of --transcript");
        assertThat(run("--record", "-").err()).contains("--record takes a file");
    }

    @Test
    void aStateMayReplaceTheOneThatWasLoaded() {
        Path state = folder.resolve("s.state");
        run("--save-state", "1=" + state);
        assertThat(run("--load-state", state, "--save-state", "2=" + state).status())
                .isZero();
        assertThat(run("--load-state", state, "--transcript", "-").out()).startsWith("frame 3 ");
    }

    @Test
    void reportsReplaceNothingButReports() {
        Path transcript = write(folder.resolve("walker.expect"), "end");
        assertThat(trece("test", folder, "--junit", transcript).status()).isEqualTo(2);
        assertThat(transcript).hasContent("end");

        Path page = write(folder.resolve("index.html"), "<h1>My game</h1>");
        assertThat(trece("test", folder, "--report", folder).err()).contains("not a report");
        assertThat(page).hasContent("<h1>My game</h1>");
    }
}
