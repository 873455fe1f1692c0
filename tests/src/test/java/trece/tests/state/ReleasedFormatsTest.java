package trece.tests.state;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.testing.ConsoleAssert.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.testing.TestConsole;

/** Files that a release wrote must work in every later one. Add a folder for each release, and never remake one. */
class ReleasedFormatsTest {
    @ParameterizedTest
    @ValueSource(strings = "1.0")
    void aCartAReplayAndAStateStillGiveTheirTranscript(String release) throws IOException {
        Path kept = Path.of("fixtures", release);
        Path replay = kept.resolve("keepsake.replay");
        List<String> whole;
        try (TestConsole console = TestConsole.of(kept.resolve("keepsake-packed.cart"))
                .replay(replay)
                .boot()) {
            assertThat(console.runFrames(80)).hasTranscript(kept.resolve("keepsake.expect"));
            whole = console.transcript();
        }
        try (TestConsole console =
                TestConsole.of(kept.resolve("keepsake.prg")).replay(replay).boot()) {
            console.loadState(Files.readAllBytes(kept.resolve("keepsake.state")));
            assertThat(console.frame()).isEqualTo(30);
            assertThat(whole).endsWith(console.runFrames(50).transcript().toArray(String[]::new));
            assertThat(console.frame()).isEqualTo(80);
        }
    }
}
