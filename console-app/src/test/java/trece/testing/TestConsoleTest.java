package trece.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trece.testing.ConsoleAssert.assertThat;

import org.junit.jupiter.api.Test;

class TestConsoleTest {
    private static final String SHIP = """
            PROGRAM ship;
            GLOBAL shots; fuel = 1; STRING name = "Ana";
            BEGIN
                LOOP
                    IF (key(_space)) shots++; shot(); END
                    put_pixel(mouse.x, mouse.y, 9 / fuel);
                    FRAME;
                END
            END
            PROCESS shot() BEGIN say("bang"); LOOP y--; FRAME; END END
            """;

    @Test
    void aProcessResumesAfterItsFrameStatement() {
        TestConsole console = TestConsole.boot("""
                PROGRAM counter;
                GLOBAL laps;
                BEGIN LOOP laps++; FRAME; END END
                """);
        console.runFrames(3);
        assertThat(console.global("laps")).isEqualTo(2); // frame 1 is the implicit one
    }

    @Test
    void itTakesInputAndShowsVariablesAndPixels() {
        try (TestConsole console = TestConsole.boot(SHIP)) {
            console.runFrames(1).tap("space").mouse(5, 6, 0).runFrames(3);
            assertThat(console)
                    .isRunning()
                    .hasGlobal("shots", 1)
                    .hasProcesses("shot", 1)
                    .hasSaid("bang")
                    .hasPixel(5, 6, 9);
            assertThat(console.local(console.processes("shot").get(0), "y")).isEqualTo(-4);
            assertThat(console.globalText("name")).isEqualTo("Ana");
            assertThat(console.transcript()).endsWith("frame 5 320x200 " + console.checksum());
        }
    }

    @Test
    void aFailedAssertionNamesTheFrameAndTheStatus() {
        try (TestConsole console = TestConsole.boot(SHIP).runFrames(2)) {
            assertThatThrownBy(() -> assertThat(console).hasGlobal("shots", 7)).hasMessageContaining("after frame 2");
            assertThatThrownBy(() -> assertThat(console).hasEnded()).hasMessageContaining("running");
            assertThatThrownBy(() -> assertThat(console).hasFailed(145)).hasMessageContaining("error 145");
        }
    }

    @Test
    void anErrorFailsTheTestUnlessItIsExpected() {
        assertThatThrownBy(() -> TestConsole.boot("PROGRAM p; BEGIN x = ; END"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("test.prg:1:");
        try (TestConsole console = TestConsole.boot(SHIP).setGlobal("fuel", 0)) {
            assertThatThrownBy(() -> console.runFrames(5)).hasMessageContaining("9 / fuel");
            assertThat(console.runToEnd(5)).hasFailed(145, "division");
        }
    }

    @Test
    void aSetupBootsAnyNumberOfConsolesThatShareStates() {
        TestSetup setup = TestConsole.ofSource(SHIP).replay("3 down space");
        try (TestConsole first = setup.boot().runFrames(5);
                TestConsole second = setup.boot().loadState(first.saveState())) {
            assertThat(second.runFrames(2))
                    .hasGlobal("shots", 5)
                    .hasChecksum(first.runFrames(2).checksum());
        }
    }

    @Test
    void aCartridgeReadsTheFilesThatItIsGiven() {
        try (TestConsole console = TestConsole.ofSource(
                        "PROGRAM p; BEGIN load(\"n.dat\", OFFSET x); exit(\"\", x); END")
                .file("dat/n.dat", new byte[] {7, 0, 0, 0})
                .boot()) {
            assertThat(console.runFrames(5)).hasExited(7);
        }
    }
}
