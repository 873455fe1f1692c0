package trece.app.tools.regress;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of one test.
 *
 * @param summary one line; empty for a test that passed
 * @param details the lines that differ, and the cartridge's runtime error if it had one
 */
record TestResult(
        TestCase test,
        Outcome outcome,
        Duration time,
        String summary,
        String details,
        @Nullable FrameComparison pictures) {
    enum Outcome {
        PASSED,
        UPDATED,
        FAILED,

        /** One of the test's own files cannot be used. */
        ERROR;

        long countIn(List<TestResult> results) {
            return results.stream().filter(result -> result.outcome() == this).count();
        }
    }

    boolean isFailure() {
        return outcome == Outcome.FAILED || outcome == Outcome.ERROR;
    }
}
