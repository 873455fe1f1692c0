package trece.app.window.input;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Consumes the key events of the window's shortcuts before the game or a panel sees them. */
public final class ShortcutFilter {
    private final Listener listener;
    private final Function<KeyEvent, KeyCode> keyOf;

    /** The held keys whose press was consumed. Their repeats and their release are consumed too. */
    private final Set<KeyCode> consumed = EnumSet.noneOf(KeyCode.class);

    private boolean consoleKeyIsAlone;
    private boolean consumedLastPress;

    public interface Listener {
        /** The console key was pressed and released with no other key. */
        void consoleKeyTapped();

        void pressed(Shortcut shortcut);

        void released(Shortcut shortcut);

        /** A digit from 1 to 9 was pressed with the console key. */
        void slotChosen(int slot);

        /** Whether digits and the harmless letters work without the console key, as they do in the menu. */
        boolean acceptsUnmodifiedKeys();

        /** Whether Alt+Enter must be left to the game. */
        boolean gameNeedsAltEnter();
    }

    public ShortcutFilter(Listener listener, Function<KeyEvent, KeyCode> keyOf) {
        this.listener = listener;
        this.keyOf = keyOf;
    }

    public void filter(KeyEvent event) {
        boolean consume;
        if (event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
            consumedLastPress = press(keyOf.apply(event), event.isAltDown());
            consume = consumedLastPress;
        } else if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
            consume = release(keyOf.apply(event));
        } else {
            consume = consumedLastPress;
        }
        if (consume) {
            event.consume();
        }
    }

    /** Releases every held shortcut. Call it when the window loses the focus, since no release events follow. */
    public void releaseAll() {
        consoleKeyIsAlone = false;
        EnumSet.copyOf(consumed).forEach(this::release);
    }

    private boolean press(KeyCode key, boolean withAlt) {
        if (consumed.contains(key)) {
            Shortcut.of(key).filter(Shortcut::repeats).ifPresent(listener::pressed);
            return true;
        }
        if (key == KeyCode.ENTER && withAlt && !listener.gameNeedsAltEnter()) {
            consumed.add(key);
            listener.pressed(Shortcut.FULL_SCREEN);
            return true;
        }
        boolean plain = listener.acceptsUnmodifiedKeys()
                && (key.isLetterKey() || key.isDigitKey())
                && Shortcut.of(key).filter(Shortcut::isDestructive).isEmpty();
        boolean reserved = key == Shortcut.CONSOLE_KEY || key == KeyCode.F11 || key == KeyCode.PAUSE;
        if (!reserved && !plain && !consumed.contains(Shortcut.CONSOLE_KEY)) {
            return false;
        }
        consumed.add(key);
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
            listener.slotChosen(key.getName().charAt(key.getName().length() - 1) - '0');
        } else {
            Shortcut.of(key).ifPresent(listener::pressed);
        }
    }

    private boolean release(KeyCode key) {
        if (!consumed.remove(key)) {
            return false;
        }
        if (key == Shortcut.CONSOLE_KEY && consoleKeyIsAlone) {
            listener.consoleKeyTapped();
        }
        Shortcut.of(key).ifPresent(listener::released);
        return true;
    }
}
