package trece.app.tools.regress;

import java.time.Duration;

/** A cartridge may switch the console's own guard off, and a run that nobody watches must still come to an end. */
final class FrameTimeout {
    static final Duration LONGEST_FRAME = Duration.ofSeconds(60);

    private long started = System.nanoTime();

    void startFrame() {
        started = System.nanoTime();
    }

    boolean hasRunOut() {
        return System.nanoTime() - started > LONGEST_FRAME.toNanos();
    }
}
