package trece.app.emulation;

import trece.app.run.Session;

/** Receives the events of a running game. Calls come on the emulation thread, and must not block. */
public interface EmulationListener {
    /** A session has started: the first one, or a new one after a restart. */
    void started(Session session);

    /** There is a new picture: a frame was painted, rewound to or loaded. */
    void frameReady(Session session);

    /** The cartridge could not be opened or compiled. The previous session, if any, keeps running. */
    void loadFailed(String errors);

    /** The console waits for {@link EmulationController#resume}. The explanation is empty unless there is an error. */
    void suspended(SuspendPoint point, String explanation);

    /** The console runs again, after a suspension or after rewinding from its end. */
    void resumed();

    /** The program ended normally, with the message of {@code exit} if any, or reached the frame limit. */
    void finished(String message);

    /** The run ended with an error. */
    void failed(String explanation);

    void info(String message);

    void warning(String message);

    /** The last event: all files are written and closed. */
    void closed(int exitStatus);
}
