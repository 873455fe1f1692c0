package trece.app.platform.keyboard;

import com.sun.jna.Platform;
import trece.app.io.Log;

/**
 * The keyboard by position, which JavaFX does not report. JavaFX delivers a key event from within the platform's own
 * dispatch of it, so a handler can ask the platform about that very event. Use it on the UI thread only.
 */
public interface NativeKeyboard extends AutoCloseable {
    /** Knows no position, so that keys are identified by their names. */
    NativeKeyboard NONE = () -> 0;

    /** The highest scan code of a PC keyboard without the E0 prefix: F12. */
    int LAST_SCAN_CODE = 88;

    /** Call it once the window toolkit is running. Returns {@link #NONE} where the platform cannot be asked. */
    static NativeKeyboard open() {
        try {
            if (!Platform.is64Bit()) {
                return NONE;
            } else if (Platform.isWindows()) {
                return new WindowsKeyboard();
            }
            return Platform.isMac() ? new MacKeyboard() : new GtkKeyboard();
        } catch (LinkageError e) {
            Log.exception(e);
            return NONE;
        }
    }

    /** The scan code of the character or Shift key whose event is being delivered, or 0 if it is not known. */
    int currentScanCode();

    /** True if the key is known to be down. Only keys whose events the platform can lose are ever reported. */
    default boolean isDown(int scanCode) {
        return false;
    }

    @Override
    default void close() {}
}
