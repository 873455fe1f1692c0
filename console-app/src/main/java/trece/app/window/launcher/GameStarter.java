package trece.app.window.launcher;

/** Starts the game that the player has chosen. */
public interface GameStarter {
    /** {@code location} is a path or a bundled name. */
    void start(String location, boolean fromLastQuit);
}
