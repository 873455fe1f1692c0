package trece.tests.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import trece.app.cli.CommandDispatcher;
import trece.app.io.Terminal;
import trece.app.tools.regress.TestCase;
import trece.app.tools.regress.TestFinder;

/** Programs whose transcripts came from DIV 2 itself. None may be updated to suit Trece. */
class ConformanceTest {
    private static final String PASSED = "] ok ";

    @TestFactory
    Stream<DynamicTest> everyCaseGivesDivsTranscript() {
        return testsIn("conformance", 342);
    }

    @TestFactory
    Stream<DynamicTest> everyCompiledCaseGivesDivsTranscript() {
        return testsIn("conformance-compiled", 128);
    }

    @TestFactory
    Stream<DynamicTest> everyBenchmarkStartsAsInDiv() {
        return testsIn("bench", 9);
    }

    /** Runs {@code trece test} once, on every core, and reports each of its verdicts as a test. */
    private static Stream<DynamicTest> testsIn(String folder, int atLeast) {
        List<TestCase> tests = TestFinder.find(List.of(Path.of(folder)), false);
        assertThat(tests).hasSizeGreaterThanOrEqualTo(atLeast);

        ByteArrayOutputStream output = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(output, new PrintStream(output, true, StandardCharsets.UTF_8));
        CommandDispatcher.execute(terminal, "test", folder, "--report", "target/reports/" + folder);
        List<String> lines = output.toString(StandardCharsets.UTF_8).lines().toList();
        String failures = lines.stream().filter(line -> !line.contains(PASSED)).collect(Collectors.joining("\n"));

        return tests.stream()
                .map(test -> dynamicTest(
                        test.name(),
                        () -> assertThat(lines)
                                .withFailMessage("%s did not pass:%n%s", test.name(), failures)
                                .anyMatch(line -> line.endsWith(PASSED + test.name()))));
    }
}
