package trece.app.platform.keyboard;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import org.jspecify.annotations.Nullable;
import trece.vm.devices.input.KeyCodes;

/**
 * Reads physical key positions on Windows. A message hook on the UI thread, and on no other, sees each key message before JavaFX does. It also discards
 * WM_SYSCHAR, which would open the system menu for Alt+Space and beep for Alt with a letter. Offsets are those of
 * 64-bit Windows.
 */
final class WindowsKeyboard implements NativeKeyboard {
    private static final int WH_GETMESSAGE = 3;
    private static final int PM_REMOVE = 1;
    private static final int WM_NULL = 0;
    private static final int WM_KEYDOWN = 0x100;
    private static final int WM_KEYUP = 0x101;
    private static final int WM_SYSKEYDOWN = 0x104;
    private static final int WM_SYSKEYUP = 0x105;
    private static final int WM_SYSCHAR = 0x106;
    private static final int VK_LSHIFT = 0xA0;
    private static final int VK_RSHIFT = 0xA1;
    private static final int MESSAGE_OFFSET = 8;
    private static final int LPARAM_OFFSET = 24;

    private final User32 user32 = Native.load("user32", User32.class);
    private final MessageHook callback = this::onMessage;
    private final Pointer hook;
    private int scanCode;

    /** HOOKPROC. */
    public interface MessageHook extends Callback {
        long invoke(int code, long removal, Pointer message);
    }

    private interface User32 extends Library {
        Pointer SetWindowsHookExW(int type, MessageHook hook, @Nullable Pointer module, int threadId);

        long CallNextHookEx(@Nullable Pointer hook, int code, long removal, Pointer message);

        void UnhookWindowsHookEx(Pointer hook);

        short GetKeyState(int virtualKey);
    }

    WindowsKeyboard() {
        int thread = NativeLibrary.getInstance("kernel32")
                .getFunction("GetCurrentThreadId")
                .invokeInt(new Object[0]);
        hook = user32.SetWindowsHookExW(WH_GETMESSAGE, callback, null, thread);
    }

    private long onMessage(int code, long removal, Pointer message) {
        if (code >= 0 && (removal & PM_REMOVE) != 0) {
            switch (message.getInt(MESSAGE_OFFSET)) {
                // Bit 24, the E0 prefix, is kept: it puts the media keys beyond the last scan code.
                case WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP ->
                    scanCode = message.getInt(LPARAM_OFFSET) >> 16 & 0x1FF;
                case WM_SYSCHAR -> message.setInt(MESSAGE_OFFSET, WM_NULL);
                default -> {}
            }
        }
        return user32.CallNextHookEx(null, code, removal, message);
    }

    @Override
    public int currentScanCode() {
        return scanCode <= LAST_SCAN_CODE ? scanCode : 0;
    }

    /** While both Shift keys are down, Windows sends no message for the first one that is released. */
    @Override
    public boolean isDown(int scanCode) {
        return switch (scanCode) {
            case KeyCodes.LEFT_SHIFT -> user32.GetKeyState(VK_LSHIFT) < 0;
            case KeyCodes.RIGHT_SHIFT -> user32.GetKeyState(VK_RSHIFT) < 0;
            default -> false;
        };
    }

    @Override
    public void close() {
        user32.UnhookWindowsHookEx(hook);
    }
}
