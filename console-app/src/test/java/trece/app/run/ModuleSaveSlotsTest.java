package trece.app.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.testing.TestConsole;
import trece.testing.TestSetup;

class ModuleSaveSlotsTest {
    private static final String COUNTER = """
            PROGRAM counter;
            IMPORT "savestat.dll";
            GLOBAL laps; steps;
            BEGIN LOOP laps++; steps += key(_right); FRAME; END END
            """;

    private static TestSetup counter(String replay) {
        return TestConsole.ofSource(COUNTER).replay(replay);
    }

    @Test
    void aLoadRestoresTheGameButTheReplayContinues() {
        try (TestConsole console = counter("3 down right\n5 down f1\n6 up f1\n8 up right\n20 down f6")
                .boot()) {
            console.runFrames(30);
            assertThat(console.frame()).isEqualTo(30);
            assertThat(console.global("laps")).isEqualTo(4 + 10);
            assertThat(console.global("steps")).isEqualTo(3);
        }
    }

    @Test
    void slotsAreKeptOnDisk(@TempDir Path saves) {
        counter("50 down f2").saves(saves).boot().runFrames(50).close();
        try (TestConsole console = counter("3 down f7").saves(saves).boot()) {
            assertThat(console.runFrames(4).global("laps")).isEqualTo(50);
        }
    }

    @Test
    void aStateHoldsTheSlotsAndAPendingLoad() {
        TestSetup setup = counter("5 down f1\n20 down f6");
        try (TestConsole first = setup.boot().runFrames(20);
                TestConsole second = setup.boot().loadState(first.saveState())) {
            assertThat(List.of(first, second))
                    .allSatisfy(console ->
                            assertThat(console.runFrames(1).global("laps")).isEqualTo(5));
        }
    }
}
