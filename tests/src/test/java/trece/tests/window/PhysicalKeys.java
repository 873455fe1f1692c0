package trece.tests.window;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/** Presses keys by their position, on Windows or on the test's X display, which JavaFX's robot cannot do. */
final class PhysicalKeys {
    private static final int KEYCODE_BASE = 8;
    private static final int VK_RSHIFT = 0xA1;
    private static final int KEYEVENTF_EXTENDEDKEY = 1;
    private static final int KEYEVENTF_KEYUP = 2;
    private static final int MAPVK_VSC_TO_VK_EX = 3;

    private interface Xlib extends Library {
        Pointer XOpenDisplay(String name);

        int XCloseDisplay(Pointer display);
    }

    private interface XTest extends Library {
        int XTestFakeKeyEvent(Pointer display, int keycode, boolean down, NativeLong delay);
    }

    private interface User32 extends Library {
        int MapVirtualKeyW(int code, int mapping);

        void keybd_event(byte virtualKey, byte scanCode, int flags, Pointer extra);
    }

    private PhysicalKeys() {}

    static void set(int scanCode, boolean down) {
        if (Platform.isWindows()) {
            setOnWindows(scanCode, down);
        } else {
            setOnX11(scanCode, down);
        }
    }

    private static void setOnWindows(int scanCode, boolean down) {
        User32 user32 = Native.load("user32", User32.class);
        int virtualKey = user32.MapVirtualKeyW(scanCode, MAPVK_VSC_TO_VK_EX);
        // Without the flag, Wine takes either Shift key for the left one.
        int flags = (virtualKey == VK_RSHIFT ? KEYEVENTF_EXTENDEDKEY : 0) | (down ? 0 : KEYEVENTF_KEYUP);
        user32.keybd_event((byte) virtualKey, (byte) scanCode, flags, null);
    }

    private static void setOnX11(int scanCode, boolean down) {
        Xlib xlib = Native.load("libX11.so.6", Xlib.class);
        Pointer display = xlib.XOpenDisplay(null);
        Native.load("libXtst.so.6", XTest.class)
                .XTestFakeKeyEvent(display, scanCode + KEYCODE_BASE, down, new NativeLong());
        xlib.XCloseDisplay(display);
    }
}
