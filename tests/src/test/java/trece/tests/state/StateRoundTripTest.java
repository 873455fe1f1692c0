package trece.tests.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import trece.app.io.InputFiles;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.Transcript;
import trece.app.tools.regress.TestCase;
import trece.app.tools.regress.TestFinder;
import trece.testing.TestConsole;
import trece.testing.TestSetup;

/** A state that is saved at any frame, and loaded into a new console, goes on as the transcript says. */
class StateRoundTripTest {
    /** Far enough into a game's test to be in play, with enough left to show what a state has missed. */
    private static final int MAX_FRAMES = 1500;

    @TestFactory
    Stream<DynamicTest> everyConformanceCase() {
        return roundTripsIn("conformance", 280);
    }

    /** The other eight are refused before their first frame. */
    @TestFactory
    Stream<DynamicTest> everyCompiledCase() {
        return roundTripsIn("conformance-compiled", 120);
    }

    @TestFactory
    Stream<DynamicTest> everyBundledCartridge() {
        return roundTripsIn("../roms/src", 4);
    }

    @TestFactory
    Stream<DynamicTest> everyModuleDemo() {
        return roundTripsIn("../roms/demos", 16);
    }

    private static Stream<DynamicTest> roundTripsIn(String folder, int atLeast) {
        List<TestCase> tests = TestFinder.find(List.of(Path.of(folder)), false).stream()
                .filter(test -> Transcript.read(test.transcript()).frame(1).isPresent())
                .toList();
        assertThat(tests).hasSizeGreaterThanOrEqualTo(atLeast);
        return tests.stream().map(test -> dynamicTest(test.name(), () -> roundTrip(test)));
    }

    private static void roundTrip(TestCase test) {
        Transcript expected = Transcript.read(test.transcript());
        int frames = Math.min(expected.framesToRun(), MAX_FRAMES);
        int painted = (int)
                expected.events().stream().filter(Transcript.Event::isFrame).count();
        int saveAt = 1 + new Random(test.name().hashCode()).nextInt(Math.max(1, Math.min(painted, frames) - 1));

        TestSetup setup = TestConsole.of(Path.of(test.cart()));
        Path replay = test.transcript().resolveSibling(InputFiles.stem(test.transcript()) + Replay.EXTENSION);
        if (Files.exists(replay)) {
            setup.replay(replay);
        }
        byte[] state;
        try (TestConsole first = setup.boot()) {
            state = first.runFrames(saveAt).saveState();
        }
        try (TestConsole second = setup.boot()) {
            second.loadState(state).runToEnd(frames - saveAt);
            int end = frames < expected.framesToRun()
                    ? lineAfter(expected, frames)
                    : expected.events().size();
            assertThat(second.transcript())
                    .as("after frame %d", saveAt)
                    .isEqualTo(expected.lines().subList(lineAfter(expected, saveAt), end));
        }
    }

    private static int lineAfter(Transcript transcript, int frame) {
        return transcript.events().indexOf(transcript.frame(frame).orElseThrow()) + 1;
    }
}
