package trece.app.window.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class TracerTest {
    private static final int HERO = 101;
    private static final int SHOT = 201;

    private final Tracer tracer = new Tracer();

    @Test
    void aRunStopsOnlyAtBreakpoints() {
        assertThat(tracer.isArmed()).isFalse();
        tracer.setBreakpoints(Set.of(7));

        assertThat(tracer.isArmed()).isTrue();
        assertThat(tracer.stopsBefore(6, HERO, id -> true)).isFalse();
        assertThat(tracer.stopsBefore(7, HERO, id -> true)).isTrue();
    }

    @Test
    void aLineOfSeveralStatementsStopsEachProcessOnceAFrame() {
        tracer.setBreakpoints(Set.of(7));

        assertThat(tracer.stopsBefore(7, HERO, id -> true)).isTrue();
        assertThat(tracer.stopsBefore(7, HERO, id -> true)).isFalse();
        assertThat(tracer.stopsBefore(7, SHOT, id -> true)).isTrue();
        tracer.frameStarts();
        assertThat(tracer.stopsBefore(7, SHOT, id -> true)).isTrue();
    }

    @Test
    void steppingOverWaitsForTheSameProcess() {
        tracer.go(Stride.OVER, HERO);

        assertThat(tracer.stopsBefore(20, SHOT, id -> true)).isFalse();
        assertThat(tracer.stopsBefore(8, HERO, id -> true)).isTrue();
    }

    @Test
    void steppingOverTheEndOfAProcessStopsInWhicheverIsNext() {
        tracer.stopsBefore(20, SHOT, id -> true);
        tracer.go(Stride.OVER, SHOT);

        assertThat(tracer.stopsBefore(8, HERO, id -> id == HERO)).isTrue();
    }

    @Test
    void theNextProcessAndTheNextFrameAreWaitedFor() {
        tracer.go(Stride.PROCESS, HERO);
        assertThat(tracer.stopsBefore(8, HERO, id -> true)).isFalse();
        assertThat(tracer.stopsBefore(20, SHOT, id -> true)).isTrue();

        tracer.go(Stride.FRAME, SHOT);
        assertThat(tracer.stopsBefore(8, HERO, id -> true)).isFalse();
        tracer.frameStarts();
        assertThat(tracer.stopsBefore(8, HERO, id -> true)).isTrue();
    }
}
