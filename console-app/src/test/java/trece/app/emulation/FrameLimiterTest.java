package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FrameLimiterTest {
    private static final long MILLI = 1_000_000;

    private final FrameLimiter limiter = new FrameLimiter(0);

    @Test
    void oversleepingDoesNotSlowTheRate() {
        long now = 0;
        for (int frame = 0; frame < 240; frame++) {
            now += limiter.nanosUntilNextFrame(now) + 3 * MILLI;
            limiter.startFrame(now, 24);
        }

        assertThat(now + limiter.nanosUntilNextFrame(now)).isCloseTo(10_000 * MILLI, within(MILLI));
    }

    @Test
    void aLongStallIsNotCaughtUp() {
        limiter.startFrame(5000 * MILLI, 50);

        assertThat(limiter.nanosUntilNextFrame(5000 * MILLI)).isEqualTo(20 * MILLI);
    }
}
