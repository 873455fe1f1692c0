package trece.app.window.input;

import java.util.function.BooleanSupplier;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import trece.app.platform.keyboard.NativeKeyboard;
import trece.vm.devices.input.KeyCodes;

/**
 * Says which key an event is. The keys that a layout moves, and the two Shift keys, are identified by position where the
 * platform tells it. All others go by JavaFX's name, which respects a desktop's own remapping, such as Caps Lock as Ctrl.
 * Call it only while the event is being delivered.
 */
public final class KeyIdentifier {
    /** The key left of 1. */
    private static final int GRAVE = KeyCodes.code("wave");

    private final NativeKeyboard keyboard;
    private final boolean macOs;
    private final BooleanSupplier byPosition;
    private final ScanCodes scanCodes;

    public KeyIdentifier(NativeKeyboard keyboard, boolean macOs, BooleanSupplier byPosition) {
        this.keyboard = keyboard;
        this.macOs = macOs;
        this.byPosition = byPosition;
        scanCodes = new ScanCodes(macOs);
    }

    /** The scan code that the game sees, or 0 if it sees none. */
    public int scanCode(KeyEvent event) {
        int position = byPosition.getAsBoolean() || event.getCode() == KeyCode.SHIFT ? position(event) : 0;
        if (position != 0) {
            return position;
        }
        int named = scanCodes.of(event.getCode());
        return named == 0 && !event.getText().isEmpty() ? ScanCodes.UNNAMED_LETTER : named;
    }

    /**
     * The key as a shortcut. A Latin letter goes by its label; the digit row and other alphabets go by position. On
     * macOS, where F12 needs Fn, the key left of 1 is a second console key.
     */
    public KeyCode shortcutKey(KeyEvent event) {
        KeyCode named = event.getCode();
        if (named.isLetterKey() || named.isDigitKey()) {
            return named;
        }
        int position = position(event);
        if (macOs && (position != 0 ? position : scanCodes.of(named)) == GRAVE) {
            return Shortcut.CONSOLE_KEY;
        }
        return scanCodes
                .letterOrDigitAt(position)
                .filter(key -> key.isDigitKey() || named == KeyCode.UNDEFINED)
                .orElse(named);
    }

    /** The console keys, as the help shows them. */
    public String consoleKeyName() {
        return macOs ? "F12 or `" : "F12";
    }

    /** See {@link NativeKeyboard#isDown}. */
    boolean isKnownToBeDown(int scanCode) {
        return keyboard.isDown(scanCode);
    }

    private int position(KeyEvent event) {
        int named = scanCodes.of(event.getCode());
        boolean typesACharacter = KeyCodes.character(named, false) > ' ' && named < KeyCodes.RIGHT_SHIFT;
        return named == 0 || typesACharacter || named == KeyCodes.LEFT_SHIFT ? keyboard.currentScanCode() : 0;
    }
}
