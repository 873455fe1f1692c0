package trece.app.emulation;

/** Says when the next frame is due. Times are those of {@link System#nanoTime}. */
final class FrameLimiter {
    /** The most lag that is caught up after a stall. Beyond it the schedule restarts, so the game never races. */
    private static final long MAX_LAG_NANOS = 100_000_000;

    private long due;

    FrameLimiter(long now) {
        due = now;
    }

    long nanosUntilNextFrame(long now) {
        return due - now;
    }

    /** Schedules the next frame from when this one was due, not from now, which keeps the average rate exact. */
    void startFrame(long now, double framesPerSecond) {
        if (now - due > MAX_LAG_NANOS) {
            due = now;
        }
        due += (long) (1e9 / framesPerSecond);
    }
}
