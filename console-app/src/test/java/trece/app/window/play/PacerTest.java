package trece.app.window.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class PacerTest {
    private static final long MILLI = 1_000_000;

    private final Pacer pacer = new Pacer(0);

    @Test
    void oversleepingDoesNotSlowTheRate() {
        long now = 0;
        for (int frame = 0; frame < 240; frame++) {
            now += pacer.nanosLeft(now) + 3 * MILLI;
            pacer.startFrame(now, 24);
        }

        assertThat(now + pacer.nanosLeft(now)).isCloseTo(10_000 * MILLI, within(MILLI));
    }

    @Test
    void aLongPauseIsNotMadeUpFor() {
        pacer.startFrame(5000 * MILLI, 50);

        assertThat(pacer.nanosLeft(5000 * MILLI)).isEqualTo(20 * MILLI);
    }
}
