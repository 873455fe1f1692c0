package trece.vm.devices.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The keys of the PC keyboard: their scan codes, DIV's names for them and what they type in the US layout. */
public final class KeyCodes {
    /** Codes are {@code 1..COUNT - 1}. */
    public static final int COUNT = 128;

    public static final int ESCAPE = 1;
    public static final int CONTROL = 29;
    public static final int LEFT_SHIFT = 42;
    public static final int RIGHT_SHIFT = 54;
    public static final int ALT = 56;

    /** Indexed by code. A slash separates the names of keys that share a code; a dash is a code with no name. */
    private static final String[] NAMES = ("- esc 1 2 3 4 5 6 7 8 9 0 minus plus backspace"
                    + " tab q w e r t y u i o p l_brachet r_brachet enter/c_enter"
                    + " control a s d f g h j k l semicolon apostrophe wave"
                    + " l_shift backslash z x c v b n m comma point slash/c_backslash r_shift"
                    + " prn_scr/c_asterisk alt space caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 num_lock scroll_lock"
                    + " home/c_home up/c_up pgup/c_pgup c_minus left/c_left c_center right/c_right c_plus"
                    + " end/c_end down/c_down pgdn/c_pgdn ins/c_ins del/c_del - - - f11 f12")
            .split(" ");

    private static final String FROM_RIGHT_SHIFT = "\0*\0 " + "\0".repeat(16) + "-\0\0\0+";
    private static final String PLAIN =
            "\0\0331234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./" + FROM_RIGHT_SHIFT;
    private static final String SHIFTED =
            "\0\033!@#$%^&*()_+\b\tQWERTYUIOP{}\r\0ASDFGHJKL:\"~\0|ZXCVBNM<>?" + FROM_RIGHT_SHIFT;

    private KeyCodes() {}

    /** The code of a key constant, written in any case without its first underscore; 0 if there is none. */
    public static int code(String name) {
        String wanted = name.toLowerCase(Locale.ROOT);
        for (int code = 1; code < NAMES.length; code++) {
            if (names(code).contains(wanted)) {
                return code;
            }
        }
        return 0;
    }

    /** The names of a code, the usual one first; none if DIV has no constant for it. */
    public static List<String> names(int code) {
        boolean named = code >= 0 && code < NAMES.length && !NAMES[code].equals("-");
        return named ? List.of(NAMES[code].split("/", -1)) : List.of();
    }

    /** Every name, in the order of the codes. */
    public static List<String> allNames() {
        List<String> all = new ArrayList<>();
        for (int code = 1; code < NAMES.length; code++) {
            all.addAll(names(code));
        }
        return all;
    }

    /** The character that a key types in the US layout, or 0. */
    public static int character(int code, boolean shifted) {
        return code >= 0 && code < PLAIN.length() ? (shifted ? SHIFTED : PLAIN).charAt(code) : 0;
    }

    /** Whether it is a shift, control or alt key, which {@code scan_code} never reports. */
    public static boolean isModifier(int code) {
        return code == LEFT_SHIFT || code == RIGHT_SHIFT || code == CONTROL || code == ALT;
    }
}
