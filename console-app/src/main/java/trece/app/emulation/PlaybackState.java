package trece.app.emulation;

/** Whether the game is paused, playing, fast-forwarding or rewinding. */
final class PlaybackState {
    private static final int FAST_FORWARD_SPEED = 4;

    private boolean paused;
    private boolean fastForward;
    private boolean rewinding;
    private int allowedFrames;

    void setPaused(boolean paused) {
        this.paused = paused;
        allowedFrames = 0;
    }

    void setFastForward(boolean fastForward) {
        this.fastForward = fastForward;
    }

    void setRewinding(boolean rewinding) {
        this.rewinding = rewinding;
    }

    void allowOneFrame() {
        allowedFrames++;
    }

    boolean isPaused() {
        return paused;
    }

    boolean isRewinding() {
        return rewinding;
    }

    boolean shouldAdvance() {
        return !paused || fastForward || allowedFrames > 0;
    }

    boolean isRealTime() {
        return !paused && !fastForward && !rewinding;
    }

    int speed() {
        return fastForward ? FAST_FORWARD_SPEED : 1;
    }

    void frameStarts() {
        allowedFrames = Math.max(0, allowedFrames - 1);
    }
}
