package trece.vm.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.vm.TestRig;
import trece.vm.host.InputEvent;

/** A loop that polls {@code key} without FRAME suspends the whole chain of callers, and nobody else runs meanwhile. */
class KeyWaitTest {
    private static final int P = 25;
    private static final String PAUSE = """
            PROGRAM pause;
            BEGIN
                bystander();
                say_int(100 + menu(20));
                say("resumed");
                LOOP FRAME; END
            END
            PROCESS menu(base) BEGIN RETURN (base + wait()); END
            FUNCTION wait() BEGIN REPEAT UNTIL (key(_p)); RETURN (3); END
            PROCESS bystander() BEGIN LOOP FRAME; say("bystander"); END END
            """;

    @Test
    void framesPassWhileAProcessWaitsAndItThenGoesOnInMidExpression() {
        TestRig rig = TestRig.boot(PAUSE).run(6);
        assertThat(rig.console().frame()).isEqualTo(6);
        assertThat(rig.said()).isEmpty();

        rig.step(new InputEvent.Key(P, true)).step();

        assertThat(rig.said()).containsExactly("123", "resumed", "bystander");
    }

    @Test
    void aStateSavedDuringTheWaitGoesOnInAnotherConsole() {
        TestRig copy = TestRig.boot(PAUSE);
        copy.console().restore(TestRig.boot(PAUSE).run(4).console().snapshot());

        copy.step().step(new InputEvent.Key(P, true));

        assertThat(copy.said()).containsExactly("123", "resumed");
        assertThat(copy.console().frame()).isEqualTo(6);
    }
}
