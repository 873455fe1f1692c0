package trece.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;

class SnapshotTest {
    private static final String COUNTER = """
            PROGRAM counter;
            BEGIN LOOP say_int(x++ * 100 + slowly(x)); END END
            FUNCTION slowly(n) BEGIN FRAME; FRAME; RETURN (n); END
            """;

    @Test
    void aCallerSuspendedInMidExpressionKeepsItsOperands() {
        TestRig copy = TestRig.boot(COUNTER);

        copy.console().restore(TestRig.boot(COUNTER).run(4).console().snapshot());

        assertThat(copy.run(2).said()).containsExactly("203", "304");
    }

    @Test
    void aSnapshotThatDoesNotFitLeavesTheConsoleAsItWas() {
        TestRig rig = TestRig.boot(COUNTER).run(2);
        Map<String, byte[]> sections = new HashMap<>(rig.console().snapshot().sections());
        sections.put("library", Arrays.copyOf(sections.get("library"), 5));
        rig.run(2);

        assertThatThrownBy(() -> rig.console().restore(new Snapshot(2, sections)))
                .isInstanceOf(StateException.class)
                .hasMessageContaining("damaged");
        assertThat(rig.run(1).said()).containsExactly("1", "102", "203");
    }

    @Test
    void aRunThatHasFailedCanGoBackToASnapshot() {
        TestRig rig = TestRig.boot("PROGRAM doomed; BEGIN FRAME; say(\"once more\"); x = 1 / x; END")
                .run(2);
        Snapshot safe = rig.console().snapshot();
        assertThat(rig.run(1).fault().number()).isEqualTo(145);
        assertThatThrownBy(rig.console()::snapshot).isInstanceOf(StateException.class);

        rig.console().restore(safe);

        assertThat(rig.run(1).said()).containsExactly("once more", "once more");
    }
}
