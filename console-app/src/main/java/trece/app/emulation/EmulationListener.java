package trece.app.emulation;

import trece.app.run.Session;

/** Hears what becomes of a game. Every call comes on the console's thread, and must not wait for another. */
public interface EmulationListener {
    /** A cartridge starts: the first, or the one that takes its place after a reset. */
    void started(Session session);

    /** A frame was painted, or the console went back to it. */
    void present(Session session);

    /** The cartridge cannot start. Whatever ran before goes on. */
    void broken(String errors);

    /** The console waits for {@link EmulationController#proceed}; an error comes with its explanation. */
    void stopped(SuspendPoint stop, String explanation);

    /** The console is under way again, after a stop or after its end. */
    void resumed();

    /** The cartridge ended as it meant to, perhaps with a message, or reached its limit of frames. */
    void finished(String message);

    /** The cartridge cannot go on. */
    void failed(String explanation);

    void info(String message);

    void warning(String message);

    /** The last call: everything is written and closed. */
    void closed(int exitStatus);
}
