package trece.app.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A console plays a steady tone to a device, both on simulated time. */
class JitterBufferTest {
    private static final int RATE = 44_100;
    private static final int CHUNK = 128;
    private static final int HEIGHT = 10_000;
    private static final double RADIANS_A_FRAME = 2 * Math.PI * 200 / RATE;

    /** The declick offset's slope adds to that of the tone. */
    private static final double CLICK = 2 * HEIGHT * RADIANS_A_FRAME;

    private final JitterBuffer buffer = new JitterBuffer();
    private final Random random = new Random(1);
    private final byte[] chunk = new byte[4 * CHUNK];
    private long made;
    private long taken;
    private int last;
    private int steepestStep;
    private int peak;
    private int gaps;

    /** The console's frames arrive at their rate times {@code speed}, each up to 6 ms late. */
    private void play(double seconds, int fps, double speed) {
        long start = taken;
        for (int frame = 0; frame < seconds * fps * speed; frame++) {
            takeUntil(start + (long) ((frame / (fps * speed) + random.nextDouble() * 0.006) * RATE));
            gaps += frame > 0 && buffer.isEmpty() ? 1 : 0;
            int frames = ((frame + 1) * 100 / fps - frame * 100 / fps) * 441;
            short[] samples = new short[2 * frames];
            for (int i = 0; i < frames; i++) {
                samples[2 * i] = (short) (HEIGHT * Math.cos(RADIANS_A_FRAME * made++));
            }
            buffer.put(samples, frames);
        }
    }

    private void takeUntil(long frame) {
        for (; taken < frame; taken += CHUNK) {
            buffer.take(chunk);
            for (int i = 0; i < chunk.length; i += 4) {
                int value = (chunk[i] & 0xFF) | chunk[i + 1] << 8;
                steepestStep = Math.max(steepestStep, Math.abs(value - last));
                peak = Math.max(peak, Math.abs(value));
                last = value;
            }
        }
    }

    /** The latency of the first sample of the last frame. */
    private double backlogMillis(int fps) {
        long start = taken;
        while (!buffer.isEmpty()) {
            takeUntil(taken + 1);
        }
        return (taken - start) * 1000.0 / RATE - 1000.0 / fps;
    }

    @ParameterizedTest
    @CsvSource({"18, 1", "24, 1.002", "24, 0.998", "60, 1.002", "4, 1"})
    void clocksThatDriftApartCauseNoGapAndNoDelay(int fps, double speed) {
        play(20, fps, speed);
        assertThat(gaps).isZero();
        assertThat((double) steepestStep).isLessThan(HEIGHT * RADIANS_A_FRAME * 1.3);
        assertThat(backlogMillis(fps)).isLessThan(35);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.95, 1.1, 4})
    void aConsoleThatIsTooSlowOrTooFastDoesNotClickOrLagAfterwards(double speed) {
        play(2, 24, speed);
        takeUntil(taken + 1000);
        play(2, 24, 1);
        assertThat(backlogMillis(24)).isLessThan(40);
        takeUntil(taken + RATE / 10);
        assertThat((double) steepestStep).isLessThan(CLICK);
        assertThat(last).isZero();
    }

    @Test
    void aVolumeChangeIsRamped() {
        play(0.5, 50, 1);
        buffer.setVolume(0.25f);
        takeUntil(taken + RATE / 50);
        peak = 0;
        play(0.1, 50, 1);
        assertThat(peak).isCloseTo(HEIGHT / 4, within(20));
        assertThat((double) steepestStep).isLessThan(CLICK);
    }
}
