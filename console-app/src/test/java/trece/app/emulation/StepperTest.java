package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import trece.vm.inspect.WatchExpression;

class StepperTest {
    private static final int HERO = 101;
    private static final int SHOT = 201;

    private final Stepper stepper = new Stepper();

    @Test
    void aRunStopsOnlyAtBreakpoints() {
        assertThat(stepper.isArmed()).isFalse();
        stepper.setBreakpoints(Set.of(new Breakpoint(7, null)));

        assertThat(stepper.isArmed()).isTrue();
        assertThat(stepper.stopsBefore(6, HERO, id -> true, condition -> true)).isFalse();
        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> true)).isTrue();
    }

    @Test
    void aLineOfSeveralStatementsStopsEachProcessOnceAFrame() {
        stepper.setBreakpoints(Set.of(new Breakpoint(7, null)));

        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> true)).isTrue();
        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> true)).isFalse();
        assertThat(stepper.stopsBefore(7, SHOT, id -> true, condition -> true)).isTrue();
        stepper.frameStarts();
        assertThat(stepper.stopsBefore(7, SHOT, id -> true, condition -> true)).isTrue();
    }

    @Test
    void steppingOverWaitsForTheSameProcess() {
        stepper.setMode(StepMode.OVER, HERO);

        assertThat(stepper.stopsBefore(20, SHOT, id -> true, condition -> true)).isFalse();
        assertThat(stepper.stopsBefore(8, HERO, id -> true, condition -> true)).isTrue();
    }

    @Test
    void steppingOverTheEndOfAProcessStopsInWhicheverIsNext() {
        stepper.stopsBefore(20, SHOT, id -> true, condition -> true);
        stepper.setMode(StepMode.OVER, SHOT);

        assertThat(stepper.stopsBefore(8, HERO, id -> id == HERO, condition -> true))
                .isTrue();
    }

    @Test
    void theNextProcessAndTheNextFrameAreWaitedFor() {
        stepper.setMode(StepMode.PROCESS, HERO);
        assertThat(stepper.stopsBefore(8, HERO, id -> true, condition -> true)).isFalse();
        assertThat(stepper.stopsBefore(20, SHOT, id -> true, condition -> true)).isTrue();

        stepper.setMode(StepMode.FRAME, SHOT);
        assertThat(stepper.stopsBefore(8, HERO, id -> true, condition -> true)).isFalse();
        stepper.frameStarts();
        assertThat(stepper.stopsBefore(8, HERO, id -> true, condition -> true)).isTrue();
    }

    @Test
    void aConditionalBreakpointStopsOnlyWhileItsConditionHolds() {
        stepper.setBreakpoints(Set.of(new Breakpoint(7, WatchExpression.parse("x > 1"))));

        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> false)).isFalse();
        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> true)).isTrue();
        assertThat(stepper.stopsBefore(7, HERO, id -> true, condition -> true)).isFalse();
    }
}
