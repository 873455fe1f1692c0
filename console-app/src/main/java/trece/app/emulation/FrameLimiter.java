package trece.app.emulation;

/** Says when the next frame is due. Times are those of {@link System#nanoTime}. */
final class FrameLimiter {
    /** After a hitch, late frames are made up for only within this much, so that the game never races. */
    private static final long MAX_LAG_NANOS = 100_000_000;

    private long due;

    FrameLimiter(long now) {
        due = now;
    }

    long nanosLeft(long now) {
        return due - now;
    }

    /** A frame starts. Counting from when it was due, rather than from now, keeps the average rate exact. */
    void startFrame(long now, double framesPerSecond) {
        if (now - due > MAX_LAG_NANOS) {
            due = now;
        }
        due += (long) (1e9 / framesPerSecond);
    }
}
