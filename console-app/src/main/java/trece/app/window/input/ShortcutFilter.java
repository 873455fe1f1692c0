package trece.app.window.input;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Takes the window's own keys out of the stream of key events, before the game or a panel sees them. */
public final class ShortcutFilter {
    private final Listener listener;

    /** The keys that were taken and are still down; their repeats and their release are taken too. */
    private final Set<KeyCode> taken = EnumSet.noneOf(KeyCode.class);

    private boolean consoleKeyIsAlone;
    private boolean tookLastPress;

    public interface Listener {
        /** The console key was pressed and let go with no other key. */
        void tapped();

        void pressed(Shortcut shortcut);

        void released(Shortcut shortcut);

        /** A digit from 1 to 9 was pressed with the console key. */
        void choseSlot(int slot);

        /** Whether letters and digits work without the console key, as they do in the menu. */
        boolean takesPlainKeys();
    }

    public ShortcutFilter(Listener listener) {
        this.listener = listener;
    }

    public void filter(KeyEvent event) {
        boolean take;
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            tookLastPress = press(event.getCode());
            take = tookLastPress;
        } else if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            take = release(event.getCode());
        } else {
            take = tookLastPress;
        }
        if (take) {
            event.consume();
        }
    }

    /** The window lost the focus, and will not hear of the keys going up. */
    public void releaseAll() {
        consoleKeyIsAlone = false;
        EnumSet.copyOf(taken).forEach(this::release);
    }

    private boolean press(KeyCode key) {
        if (taken.contains(key)) {
            Shortcut.of(key).filter(Shortcut::repeats).ifPresent(listener::pressed);
            return true;
        }
        boolean plain = listener.takesPlainKeys() && (key.isLetterKey() || key.isDigitKey());
        boolean ours = key == Shortcut.CONSOLE_KEY || key == KeyCode.F11 || key == KeyCode.PAUSE;
        if (!ours && !plain && !taken.contains(Shortcut.CONSOLE_KEY)) {
            return false;
        }
        taken.add(key);
        consoleKeyIsAlone = key == Shortcut.CONSOLE_KEY;
        perform(key);
        return true;
    }

    private void perform(KeyCode key) {
        if (key == KeyCode.F11) {
            listener.pressed(Shortcut.FULL_SCREEN);
        } else if (key == KeyCode.PAUSE) {
            listener.pressed(Shortcut.PAUSE);
        } else if (key.isDigitKey() && !key.getName().endsWith("0")) {
            listener.choseSlot(key.getName().charAt(key.getName().length() - 1) - '0');
        } else {
            Shortcut.of(key).ifPresent(listener::pressed);
        }
    }

    private boolean release(KeyCode key) {
        if (!taken.remove(key)) {
            return false;
        }
        if (key == Shortcut.CONSOLE_KEY && consoleKeyIsAlone) {
            listener.tapped();
        }
        Shortcut.of(key).ifPresent(listener::released);
        return true;
    }
}
