package trece.app.tools.regress;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a test went.
 *
 * @param summary one line; empty for a test that passed
 * @param details the lines that differ, and the error that the cartridge met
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

    boolean isBad() {
        return outcome == Outcome.FAILED || outcome == Outcome.ERROR;
    }
}
