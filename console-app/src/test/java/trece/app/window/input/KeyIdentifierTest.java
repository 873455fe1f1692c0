package trece.app.window.input;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyIdentifierTest {
    /** A position of 0 is a platform that tells none. */
    @ParameterizedTest
    @CsvSource({
        "French 1,       AMPERSAND,  2, false, 2,  DIGIT1",
        "French A,       A,         16, false, 16, A",
        "French comma,   COMMA,     50, false, 50, COMMA",
        "Russian W,      UNDEFINED, 17, false, 17, W",
        "right Shift,    SHIFT,     54, false, 54, SHIFT",
        "Caps as Ctrl,   CONTROL,   58, false, 29, CONTROL",
        "no position,    Z,          0, false, 44, Z",
        "Command,        COMMAND,    0, true,  29, COMMAND",
        "left of 1,      BACK_QUOTE, 41, false, 41, BACK_QUOTE",
        "left of 1 mac,  UNDEFINED, 41, true,  41, F12"
    })
    void keysGoByPositionAndShortcutsByLabel(
            String key, KeyCode name, int position, boolean macOs, int scanCode, KeyCode shortcut) {
        KeyIdentifier keys = new KeyIdentifier(() -> position, macOs, () -> true);
        assertThat(keys.scanCode(press(name))).as(key).isEqualTo(scanCode);
        assertThat(keys.shortcutKey(press(name))).as(key).isEqualTo(shortcut);
    }

    @Test
    void goingByLabelStillTellsTheShiftKeysApart() {
        assertThat(new KeyIdentifier(() -> 16, false, () -> false).scanCode(press(KeyCode.A)))
                .isEqualTo(30);
        assertThat(new KeyIdentifier(() -> 54, false, () -> false).scanCode(press(KeyCode.SHIFT)))
                .isEqualTo(54);
    }

    private static KeyEvent press(KeyCode key) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
    }
}
