package trece.app.platform.pad;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Polls the gamepads on a thread of its own, the only one that calls SDL, so that they also work with no game running. */
public final class GamepadPoller {
    public static final int PLAYERS = 2;

    private static final int POLL_MILLIS = 4;

    /** With no pad, only a newly plugged one has to be noticed. */
    private static final int IDLE_POLL_MILLIS = 100;

    private final Supplier<SdlGamepads> opener;
    private final Consumer<List<PadState>> listener;
    private final Consumer<String> warnings;
    private final CompletableFuture<Void> firstPoll = new CompletableFuture<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final Thread thread = new Thread(this::run, "trece-gamepads");
    private volatile boolean stopping;

    GamepadPoller(Supplier<SdlGamepads> opener, Consumer<List<PadState>> listener, Consumer<String> warnings) {
        this.opener = opener;
        this.listener = listener;
        this.warnings = warnings;
    }

    /**
     * Starts polling. If SDL cannot be loaded there is one warning, and no input.
     *
     * @param listener called on the polling thread at each change, with a state for each player, or with an empty list
     *     if no pad is plugged in
     */
    public static GamepadPoller start(Consumer<List<PadState>> listener, Consumer<String> warnings) {
        GamepadPoller poller = new GamepadPoller(SdlGamepads::new, listener, warnings);
        poller.thread.setDaemon(true);
        poller.thread.start();
        return poller;
    }

    void run() {
        PlayerAssignment players = new PlayerAssignment();
        List<PadState> last = List.of();
        try (SdlGamepads pads = opener.get()) {
            while (!stopping) {
                List<PadState> now = players.update(pads.read());
                if (!now.equals(last)) {
                    listener.accept(now);
                }
                last = now;
                firstPoll.complete(null);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(now.isEmpty() ? IDLE_POLL_MILLIS : POLL_MILLIS));
            }
        } catch (LinkageError | IllegalStateException e) {
            warnings.accept("gamepads will not work, since SDL could not start: " + e.getMessage());
        } finally {
            firstPoll.complete(null);
            stopped.complete(null);
        }
    }

    /** Completes once the listener knows of the pads that were plugged in at the start, or SDL has failed. */
    public CompletableFuture<Void> firstPoll() {
        return firstPoll;
    }

    /** The result completes once SDL is shut down. */
    public CompletableFuture<Void> stop() {
        stopping = true;
        LockSupport.unpark(thread);
        return stopped;
    }
}
