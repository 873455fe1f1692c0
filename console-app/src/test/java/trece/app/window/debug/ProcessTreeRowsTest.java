package trece.app.window.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import trece.vm.core.process.ProcessStatus;
import trece.vm.inspect.ProcessInfo;

class ProcessTreeRowsTest {
    @Test
    void sonsFollowTheirFatherAndACycleIsListedOnce() {
        List<ProcessInfo> processes = List.of(
                process(1, "main", 0),
                process(3, "shot", 7),
                process(5, "orphan", 99),
                process(7, "ship", 1),
                process(9, "enemy", 1),
                process(11, "hen", 13),
                process(13, "egg", 11));

        assertThat(ProcessTreeRows.of(processes))
                .map(row -> ".".repeat(row.depth()) + row.process().name())
                .containsExactly("main", ".ship", "..shot", ".enemy", "orphan", "hen", ".egg");
    }

    private static ProcessInfo process(int id, String name, int father) {
        return new ProcessInfo(id, name, ProcessStatus.AWAKE, father);
    }
}
