package trece.app.tools.regress;

import java.time.Duration;

/** A wall-clock limit on each frame of a test, needed because a cartridge can disable the console's own watchdog. */
final class FrameTimeout {
    static final Duration LONGEST_FRAME = Duration.ofSeconds(60);

    private long started = System.nanoTime();

    void startFrame() {
        started = System.nanoTime();
    }

    boolean isExpired() {
        return System.nanoTime() - started > LONGEST_FRAME.toNanos();
    }
}
