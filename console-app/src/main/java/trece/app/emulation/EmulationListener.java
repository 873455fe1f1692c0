package trece.app.emulation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.run.PlayerMessage;
import trece.app.run.Session;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.devices.input.MousePosition;
import trece.vm.inspect.InputUsage;

/** Receives the events of a running game. Calls come on the emulation thread, and must not block. */
public interface EmulationListener {
    /** A session has started: the first one, or a new one after a restart. */
    void started(Session session);

    /** There is a new picture: a frame was painted, rewound to or loaded. */
    void frameReady(Session session);

    /**
     * Reports what the player can change about this game.
     *
     * @param programs those to choose among, best guess first
     * @param hasRemembered whether options or ignored errors are remembered
     */
    void choicesChanged(List<Candidate> programs, boolean hasRemembered);

    /** Nothing is loaded until {@link EmulationController#playProgram} names one of the programs. */
    void programNeeded();

    /** The cartridge could not be opened or compiled. The previous session, if any, keeps running. */
    void loadFailed(PlayerMessage error);

    /** The console waits for {@link EmulationController#resume}, at a runtime error or in the debugger. */
    void suspended(SuspendPoint point, @Nullable PlayerMessage error);

    /** The console runs again, after a suspension or after rewinding from its end. */
    void resumed();

    /** The program ended normally, with the message of {@code exit} if any, or reached the frame limit. */
    void finished(String message);

    /** The run ended with an error. */
    void failed(PlayerMessage error);

    /** The input that the game is known to read: first from its code, then as it asks about further keys. */
    void inputUsageChanged(InputUsage usage);

    /** The mouse has entered or left {@link MouseLatch relative mode}, in which the pointer should be captured. */
    void mouseModeChanged(boolean relative, MousePosition position);

    void info(String message);

    void warning(String message);

    /** The session is about to be replaced by a new one. No frame is in progress. */
    void restarting(Session session);

    /**
     * The player has quit, and the session is about to be closed. No frame is in progress.
     *
     * @param played whether the player pressed anything since the game started
     */
    void quitting(Session session, boolean played);

    /** The last event: all files are written and closed. */
    void closed(int exitStatus);
}
