package trece.app.emulation;

/** The tape deck's buttons: whether time stands, runs, hurries or goes back. */
final class PlaybackState {
    private static final int FAST_FORWARD_SPEED = 4;

    private boolean paused;
    private boolean fast;
    private boolean rewinding;
    private int allowedFrames;

    void setPaused(boolean paused) {
        this.paused = paused;
        allowedFrames = 0;
    }

    void setFast(boolean fast) {
        this.fast = fast;
    }

    void setRewinding(boolean rewinding) {
        this.rewinding = rewinding;
    }

    void allowOneFrame() {
        allowedFrames++;
    }

    boolean isRewinding() {
        return rewinding;
    }

    boolean goesForward() {
        return !paused || fast || allowedFrames > 0;
    }

    boolean isRealTime() {
        return !paused && !fast && !rewinding;
    }

    int speed() {
        return fast ? FAST_FORWARD_SPEED : 1;
    }

    void frameStarts() {
        allowedFrames = Math.max(0, allowedFrames - 1);
    }
}
