package trece.app.platform.keyboard;

import com.sun.jna.Callback;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;

/** Reads physical key positions on Linux. A GDK event filter sees each X event just before JavaFX does. Offsets are those of 64-bit Xlib. */
final class GtkKeyboard implements NativeKeyboard {
    private static final int KEY_PRESS = 2;
    private static final int KEY_RELEASE = 3;
    private static final int GENERIC_EVENT = 35;
    private static final int CORE_KEYCODE_OFFSET = 84;
    private static final int COOKIE_TYPE_OFFSET = 36;
    private static final int COOKIE_DATA_OFFSET = 48;
    private static final int XI2_KEYCODE_OFFSET = 56;
    private static final int FILTER_CONTINUE = 0;

    /** An X key code is Linux's plus 8, and Linux's are the PC's scan codes up to F12. */
    private static final int KEYCODE_BASE = 8;

    private final NativeLibrary gdk = NativeLibrary.getInstance("libgdk-3.so.0");
    private final EventFilter filter = this::filter;
    private int scanCode;

    /** GdkFilterFunc. */
    public interface EventFilter extends Callback {
        int invoke(Pointer xEvent, Pointer gdkEvent, Pointer data);
    }

    GtkKeyboard() {
        callWithFilter("gdk_window_add_filter");
    }

    private int filter(Pointer xEvent, Pointer gdkEvent, Pointer data) {
        int type = xEvent.getInt(0);
        if (isKeyEvent(type)) {
            scanCode = xEvent.getInt(CORE_KEYCODE_OFFSET) - KEYCODE_BASE;
        } else if (type == GENERIC_EVENT && isKeyEvent(xEvent.getInt(COOKIE_TYPE_OFFSET))) {
            Pointer deviceEvent = xEvent.getPointer(COOKIE_DATA_OFFSET);
            if (deviceEvent != null) {
                scanCode = deviceEvent.getInt(XI2_KEYCODE_OFFSET) - KEYCODE_BASE;
            }
        }
        return FILTER_CONTINUE;
    }

    /** The core protocol and XInput 2 number these two events alike. */
    private static boolean isKeyEvent(int type) {
        return type == KEY_PRESS || type == KEY_RELEASE;
    }

    @Override
    public int currentScanCode() {
        return scanCode > 0 && scanCode <= LAST_SCAN_CODE ? scanCode : 0;
    }

    @Override
    public void close() {
        callWithFilter("gdk_window_remove_filter");
    }

    /** A null window means every window. */
    private void callWithFilter(String function) {
        gdk.getFunction(function).invokeVoid(new Object[] {Pointer.NULL, filter, Pointer.NULL});
    }
}
