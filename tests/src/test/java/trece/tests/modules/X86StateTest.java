package trece.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import trece.testing.TestConsole;

/** x86 DLLs and save states. */
class X86StateTest {
    private static final Path STAND_IN = Path.of("fixtures/1.0/stand-in");

    /** The window loads a slot into a running game, whose modules may not be those of the state. */
    @Test
    void aRunningGameChangesToTheModulesOfAStateAndBack() throws IOException {
        try (TestConsole console =
                TestConsole.of(STAND_IN.resolve("autoloaded/autoloaded.prg")).boot()) {
            byte[] withDll = console.runFrames(15).saveState();
            String frameWithDll = last(console.runFrames(15).transcript());

            console.loadState(Files.readAllBytes(STAND_IN.resolve("autoloaded.state")));
            assertThat(last(console.runFrames(15).transcript()))
                    .isEqualTo(last(Files.readAllLines(STAND_IN.resolve("autoloaded.transcript"))))
                    .isNotEqualTo(frameWithDll);

            assertThat(last(console.loadState(withDll).runFrames(15).transcript()))
                    .isEqualTo(frameWithDll);
        }
    }

    private static String last(List<String> lines) {
        return lines.get(lines.size() - 1);
    }
}
