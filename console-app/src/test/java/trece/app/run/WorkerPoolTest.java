package trece.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class WorkerPoolTest {
    @Test
    void eachTaskOfEachJobRunsOnceBeforeTheJobReturns() {
        int[] runs = new int[8];
        try (WorkerPool pool = new WorkerPool()) {
            for (int job = 1; job <= 2000; job++) {
                pool.run(runs.length, task -> runs[task]++);
                assertThat(runs).containsOnly(job);
            }
        }
    }

    @Test
    void aFailureReachesTheCaller() {
        try (WorkerPool pool = new WorkerPool()) {
            assertThatThrownBy(() -> pool.run(8, task -> Integer.parseInt("task " + task)))
                    .hasCauseInstanceOf(NumberFormatException.class);
        }
    }
}
