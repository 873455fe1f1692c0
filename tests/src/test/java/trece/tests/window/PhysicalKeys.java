package trece.tests.window;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;

/** Presses keys by their position on the test's X display, which JavaFX's robot cannot do. */
final class PhysicalKeys {
    private static final int KEYCODE_BASE = 8;

    private interface Xlib extends Library {
        Pointer XOpenDisplay(String name);

        int XCloseDisplay(Pointer display);
    }

    private interface XTest extends Library {
        int XTestFakeKeyEvent(Pointer display, int keycode, boolean down, NativeLong delay);
    }

    private PhysicalKeys() {}

    static void set(int scanCode, boolean down) {
        Xlib xlib = Native.load("libX11.so.6", Xlib.class);
        Pointer display = xlib.XOpenDisplay(null);
        Native.load("libXtst.so.6", XTest.class)
                .XTestFakeKeyEvent(display, scanCode + KEYCODE_BASE, down, new NativeLong());
        xlib.XCloseDisplay(display);
    }
}
