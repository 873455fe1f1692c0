package trece.vm.core.hook;

/** The callbacks from the console to its modules. A method that returns true has replaced the console's own action. */
public interface Hooks {
    enum FileKind {
        FPG,
        MAP,
        FNT,
        SOUND
    }

    /** A file was read and is about to be parsed; it may be edited in place. */
    default void fileRead(FileKind kind, byte[] file) {}

    default void videoModeSet() {}

    /** The base palette holds new colours, which are about to be installed and may still be edited. */
    default void paletteLoaded() {}

    /** The active palette was recomputed, and may still be edited. */
    default void activePaletteComputed() {}

    /** Asked at the start of each frame: true if a screen saver has drawn it, so that nothing runs or is painted. */
    default boolean holdsFrame() {
        return false;
    }

    /** Whether a module could see the screen between two sprites. */
    default boolean observesPainting() {
        return false;
    }

    /** Copies the background to the screen. */
    default boolean restoreBackground() {
        return false;
    }

    default void beforeSprites() {}

    default void afterScrollPlanes() {}

    default void afterMode7Ground() {}

    /** Paints a process's sprite, whose centre is {@code (xg, yg)}. */
    default boolean paintSprite(
            byte[] pixels, int x, int y, int width, int height, int xg, int yg, int angle, int size, int flags) {
        return false;
    }

    default void afterPainting() {}

    /** Copies the screen to the image that is shown. */
    default boolean present() {
        return false;
    }

    /** Whether the four methods about processes below are wanted. Asked once, after the modules have started. */
    default boolean watchesProcesses() {
        return false;
    }

    /** A DIV process has its record and its parameters, and is about to run for the first time. */
    default void processStarting(int id) {}

    /** A DIV process is about to be resumed; true skips its turn. */
    default boolean beforeTurn(int id) {
        return false;
    }

    /** A process or an entity has had its turn. */
    default void afterTurn(int id) {}

    /** A process or an entity is about to lose its slot. */
    default void removing(int id) {}

    /** Runs this entity's turn. */
    default void think(int id) {}

    /** Creates an entity of the class with this name and returns its id, or 0 if there is no such class. */
    default int createEntity(String name) {
        return 0;
    }

    /** The running process, {@code activator}, called {@code use_entity(id)}; returns whether anything was used. */
    default boolean useEntity(int id, int activator) {
        return false;
    }
}
