package trece.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import trece.app.cli.Commands;
import trece.app.io.Terminal;
import trece.app.regress.TestCase;
import trece.app.regress.TestFinder;

/** Programs whose transcripts came from DIV 2 itself. None may be updated to suit Trece. */
class ConformanceTest {
    @TestFactory
    Stream<DynamicTest> everyCaseGivesDivsTranscript() {
        return testsIn("conformance", 265);
    }

    @TestFactory
    Stream<DynamicTest> everyBenchmarkStartsAsInDiv() {
        return testsIn("bench", 8);
    }

    private static Stream<DynamicTest> testsIn(String folder, int atLeast) {
        List<TestCase> tests = TestFinder.find(List.of(Path.of(folder)), false);
        assertThat(tests).hasSizeGreaterThanOrEqualTo(atLeast);
        return tests.stream().map(test -> dynamicTest(test.name(), () -> check(test)));
    }

    private static void check(TestCase test) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(output, new PrintStream(output, true, StandardCharsets.UTF_8));
        String report = Path.of("target", "reports", test.name()).toString();
        int status = Commands.execute(terminal, "test", test.transcript().toString(), "--report", report);
        assertThat(status).as(output.toString(StandardCharsets.UTF_8)).isZero();
    }
}
