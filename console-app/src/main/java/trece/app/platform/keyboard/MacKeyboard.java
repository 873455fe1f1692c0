package trece.app.platform.keyboard;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.devices.input.KeyCodes;

/** macOS: reads the key code of {@code [NSApp currentEvent]}. */
final class MacKeyboard implements NativeKeyboard {
    private static final long KEY_DOWN = 10;
    private static final long FLAGS_CHANGED = 12;
    private static final int COMBINED_SESSION_STATE = 0;

    /** DIV's names of the keys in the order of macOS's virtual key codes from 0. A dash is a key that is not needed. */
    private static final String FROM_CODE_0 = "a s d f h g z x c v wave b q w e r y t 1 2 3 4 6 5 plus 9 7 minus 8 0"
            + " r_brachet o u l_brachet i p enter l j apostrophe k semicolon backslash comma slash n m point"
            + " tab space wave backspace - esc - - l_shift - - - r_shift";

    private static final List<String> FROM_CODE_123 = List.of("left", "right", "down", "up");

    private final NativeLibrary objc = NativeLibrary.getInstance("objc");
    private final Function send = objc.getFunction("objc_msgSend");
    private final Function keyState = NativeLibrary.getInstance("CoreGraphics").getFunction("CGEventSourceKeyState");
    private final Pointer application =
            (Pointer) send(lookUp("objc_getClass", "NSApplication"), "sharedApplication", Pointer.class);
    private final Map<Integer, Integer> scanCodes = new HashMap<>();
    private final Map<Integer, Integer> virtualKeys = new HashMap<>();

    MacKeyboard() {
        define(0, List.of(FROM_CODE_0.split(" ", -1)));
        define(123, FROM_CODE_123);
    }

    private void define(int firstVirtualKey, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            int scanCode = KeyCodes.code(names.get(i));
            if (scanCode != 0) {
                scanCodes.put(firstVirtualKey + i, scanCode);
                virtualKeys.put(scanCode, firstVirtualKey + i);
            }
        }
    }

    @Override
    public int currentScanCode() {
        Pointer event = (Pointer) send(application, "currentEvent", Pointer.class);
        long type = event == null ? 0 : (Long) send(event, "type", long.class);
        // Asking any other kind of event for its key code raises an Objective-C exception.
        if (type < KEY_DOWN || type > FLAGS_CHANGED) {
            return 0;
        }
        return scanCodes.getOrDefault(Short.toUnsignedInt((Short) send(event, "keyCode", short.class)), 0);
    }

    /** macOS sends no release of a key while Command is down, and JavaFX reports only one Shift key at a time. */
    @Override
    public boolean isDown(int scanCode) {
        Integer key = virtualKeys.get(scanCode);
        return key != null
                && (Byte) keyState.invoke(byte.class, new Object[] {COMBINED_SESSION_STATE, key.shortValue()}) != 0;
    }

    private Object send(Pointer receiver, String selector, Class<?> returnType) {
        return send.invoke(returnType, new Object[] {receiver, lookUp("sel_registerName", selector)});
    }

    private Pointer lookUp(String function, String name) {
        return objc.getFunction(function).invokePointer(new Object[] {name});
    }
}
