package trece.app.window.input;

import java.util.Arrays;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/**
 * The window's commands, each bound to a key that is pressed while the console key is held. DIV games use every plain
 * key, F1 to F10, and Ctrl, Alt and Shift, which leaves only F11, F12 and Pause.
 */
public enum Shortcut {
    PAUSE(KeyCode.P, "Pause"),
    STEP(KeyCode.N, "Next frame"),
    REWIND(KeyCode.LEFT, "Rewind (hold)"),
    FAST_FORWARD(KeyCode.RIGHT, "Fast-forward (hold)"),
    RESET(KeyCode.R, "Reset"),
    SAVE_STATE(KeyCode.S, "Save to the slot"),
    LOAD_STATE(KeyCode.L, "Load from the slot"),
    UNDO(KeyCode.U, "Undo save, load, reset"),
    LOUDER(KeyCode.UP, "Louder"),
    QUIETER(KeyCode.DOWN, "Quieter"),
    MUTE(KeyCode.M, "Mute"),
    FULL_SCREEN(KeyCode.F, "Full screen"),
    SCALING(KeyCode.A, "Next scale"),
    FILTER(KeyCode.V, "Next filter"),
    SCREENSHOT(KeyCode.C, "Capture a screenshot"),
    GIF(KeyCode.G, "Start or end a GIF"),
    SAVE_TEST(KeyCode.T, "Save the run as a test"),
    KEYBOARD(KeyCode.K, "On-screen keyboard"),
    DEBUGGER(KeyCode.D, "Debugger"),
    MODULES(KeyCode.X, "Modules"),
    HELP(KeyCode.H, "This help"),
    QUIT(KeyCode.Q, "Quit the game");

    public static final KeyCode CONSOLE_KEY = KeyCode.F12;

    private final KeyCode key;
    private final String label;

    Shortcut(KeyCode key, String label) {
        this.key = key;
        this.label = label;
    }

    public static Optional<Shortcut> of(KeyCode key) {
        return Arrays.stream(values()).filter(shortcut -> shortcut.key == key).findFirst();
    }

    KeyCode key() {
        return key;
    }

    /** Whether it is a tool for making games, which an exported game does not offer. */
    public boolean isAuthorTool() {
        return this == SAVE_TEST || this == DEBUGGER || this == MODULES;
    }

    /** Whether it replaces the game in progress or a saved one, and so needs the console key even in the menu. */
    boolean isDestructive() {
        return this == RESET || this == SAVE_STATE || this == LOAD_STATE || this == UNDO || this == QUIT;
    }

    public String label() {
        return label;
    }

    /** The key's name, as shown in the help. */
    public String keyName() {
        return switch (key) {
            case LEFT -> "←";
            case RIGHT -> "→";
            case UP -> "↑";
            case DOWN -> "↓";
            default -> key.getName();
        };
    }

    /** Whether the key's auto-repeat repeats the command. */
    boolean repeats() {
        return this == STEP || this == LOUDER || this == QUIETER;
    }
}
