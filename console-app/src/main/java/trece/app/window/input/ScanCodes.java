package trece.app.window.input;

import static javafx.scene.input.KeyCode.*;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import trece.vm.devices.input.KeyCodes;

/** Maps JavaFX key codes to PC scan codes, which are the values of DIV's key constants. */
final class ScanCodes {
    /** The key right of L, which is Ñ on a Spanish keyboard. Used for every character key that JavaFX cannot name. */
    static final int UNNAMED_LETTER = 39;

    private final Map<KeyCode, Integer> codes = new EnumMap<>(KeyCode.class);

    /** macOS keeps Ctrl with the arrows for itself, so there Command is also {@code _control}. */
    ScanCodes(boolean macOs) {
        row(1, ESCAPE, DIGIT1, DIGIT2, DIGIT3, DIGIT4, DIGIT5, DIGIT6, DIGIT7, DIGIT8, DIGIT9, DIGIT0, MINUS, EQUALS);
        row(13, PLUS, BACK_SPACE, TAB, Q, W, E, R, T, Y, U, I, O, P, OPEN_BRACKET, CLOSE_BRACKET, ENTER);
        row(29, CONTROL, A, S, D, F, G, H, J, K, L, SEMICOLON, QUOTE, BACK_QUOTE);
        row(42, SHIFT, BACK_SLASH, Z, X, C, V, B, N, M, COMMA, PERIOD, SLASH);
        // Where the two Shift keys cannot be told apart, the Menu key beside the right one replaces it.
        row(53, DIVIDE, CONTEXT_MENU, MULTIPLY, ALT, SPACE, CAPS);
        row(55, PRINTSCREEN, ALT_GRAPH);
        row(59, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, NUM_LOCK, SCROLL_LOCK);
        row(71, NUMPAD7, NUMPAD8, NUMPAD9, SUBTRACT, NUMPAD4, NUMPAD5, NUMPAD6, ADD);
        row(79, NUMPAD1, NUMPAD2, NUMPAD3, NUMPAD0, DECIMAL);
        row(71, HOME, UP, PAGE_UP, SUBTRACT, LEFT, CLEAR, RIGHT, ADD, END, DOWN, PAGE_DOWN, INSERT, DELETE);
        row(71, HOME, KP_UP, PAGE_UP, SUBTRACT, KP_LEFT, BEGIN, KP_RIGHT, ADD, END, KP_DOWN);
        if (macOs) {
            row(29, KeyCode.COMMAND);
        }
    }

    private void row(int first, KeyCode... keys) {
        for (int i = 0; i < keys.length; i++) {
            codes.put(keys[i], first + i);
        }
    }

    /** The letter or digit key that a US keyboard has at a position. */
    Optional<KeyCode> letterOrDigitAt(int scanCode) {
        return codes.keySet().stream()
                .filter(key -> of(key) == scanCode
                        && (key.isLetterKey() || key.isDigitKey())
                        && scanCode < KeyCodes.RIGHT_SHIFT)
                .findFirst();
    }

    /** The key's scan code, or 0 if a game cannot see it. */
    int of(KeyCode key) {
        return codes.getOrDefault(key, 0);
    }
}
