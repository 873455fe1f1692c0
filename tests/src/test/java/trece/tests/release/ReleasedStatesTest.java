package trece.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A save state that a release wrote must continue in every later release as it did in that one. */
class ReleasedStatesTest {
    private static final Path RELEASE = Path.of("fixtures/1.0");

    @TempDir
    Path temp;

    /** {@code fixtures/record-states} wrote these states and transcripts. */
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(files = "fixtures/1.0/states.tsv", delimiter = '\t')
    void aStateContinuesWithTheReleasesTranscript(String name, String cartridge, int savedAfter, int lastFrame)
            throws IOException {
        Path replay = RELEASE.resolve(name + ".replay");
        TreceCall run = TreceCall.of("run", cartridge.endsWith(".prg") ? RELEASE.resolve(cartridge) : cartridge)
                .with("--frames", lastFrame, "--root", RELEASE, "--load-state", RELEASE.resolve(name + ".state"));

        List<String> transcript = (Files.exists(replay) ? run.with("--replay", replay) : run).transcript(temp);

        assertThat(transcript).isEqualTo(Files.readAllLines(RELEASE.resolve(name + ".transcript")));
        assertThat(transcript).filteredOn(line -> line.startsWith("frame ")).hasSize(lastFrame - savedAfter);
    }

    @Test
    void aStateThatLeftLargeFilesOutFindsThemOnTheDisk() throws IOException {
        Path large = RELEASE.resolve("large");
        Path root = Files.createDirectory(temp.resolve("root"));
        Path saves = Files.createDirectory(temp.resolve("saves"));
        Files.write(root.resolve("large.pcm"), new byte[9_000_000]);
        Files.write(saves.resolve("large.dat"), new byte[9_000_000]);

        List<String> transcript = TreceCall.of("run", large.resolve("large.prg"), "--root", root, "--saves", saves)
                .with("--load-state", large.resolve("large.state"))
                .transcript(temp);

        assertThat(transcript).isEqualTo(Files.readAllLines(large.resolve("large.transcript")));
    }
}
