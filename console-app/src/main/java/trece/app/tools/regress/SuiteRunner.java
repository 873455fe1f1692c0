package trece.app.tools.regress;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import trece.app.io.OutputFileWriter;
import trece.app.io.OutputPathChecker;
import trece.app.io.Terminal;
import trece.app.run.ConsoleThreads;
import trece.app.run.RunRequest;

/**
 * Runs tests in parallel, and writes their reports.
 *
 * @param common the options for every test, in addition to those of its replay
 * @param reports the folder for the HTML report, which is created only when a test fails
 */
public record SuiteRunner(
        RunRequest common,
        Mode mode,
        int jobs,
        Path reports,
        @Nullable Path junit,
        @Nullable Path lcov) {
    public enum Mode {
        CHECK,
        UPDATE,
        UPDATE_WITHOUT_PICTURES
    }

    /** Returns whether every test passed or was updated. */
    public boolean run(List<TestCase> tests, Terminal terminal) {
        checkJUnitFile(tests);
        long started = System.nanoTime();
        Coverage coverage = new Coverage();
        ProgressPrinter progress = new ProgressPrinter(terminal, tests.size());
        List<TestResult> results = runAll(tests, lcov == null ? null : coverage, progress);
        Duration time = Duration.ofNanos(System.nanoTime() - started);
        progress.finish(results, time);
        if (junit != null) {
            OutputFileWriter.write(junit, JUnitReport.format(results, time));
        }
        if (lcov != null) {
            coverage.summary().forEach(terminal::println);
            coverage.writeLcov(lcov);
            terminal.println("Coverage: " + lcov);
        }
        boolean passed = results.stream().noneMatch(TestResult::isFailure);
        if (passed) {
            HtmlReport.refresh(reports, results);
        } else {
            terminal.println("Report: " + HtmlReport.write(reports, results));
        }
        return passed;
    }

    private void checkJUnitFile(List<TestCase> tests) {
        if (junit != null) {
            OutputPathChecker checker = new OutputPathChecker();
            for (TestCase test : tests) {
                test.files().forEach(file -> checker.addInput(file, "a file of the test " + test.name()));
            }
            checker.addOutput(junit, "the file of --junit");
        }
    }

    private List<TestResult> runAll(List<TestCase> tests, @Nullable Coverage coverage, ProgressPrinter progress) {
        ExecutorService pool = Executors.newFixedThreadPool(jobs, ConsoleThreads::create);
        try {
            List<CompletableFuture<TestResult>> running = tests.stream()
                    .map(test -> CompletableFuture.supplyAsync(() -> runOne(test, coverage, progress), pool))
                    .toList();
            return running.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Error error ? error : new AssertionError(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    private TestResult runOne(TestCase test, @Nullable Coverage coverage, ProgressPrinter progress) {
        TestRun run = new TestRun(test, common, coverage);
        TestResult result = mode == Mode.CHECK ? run.check() : run.update(mode == Mode.UPDATE);
        progress.report(result);
        return result;
    }
}
