package trece.vm.devices.library.text;

import trece.vm.core.text.Cp850;

/**
 * DIV's case tables. They follow code page 437, which has few accented capitals, so upper-casing drops most accents.
 */
final class LetterCase {
    static final LetterCase UPPER = new LetterCase(
            "abcdefghijklmnopqrstuvwxyzçäéæöüñáàâåÅèêëíìîïóòôúùûÿ",
            "ABCDEFGHIJKLMNOPQRSTUVWXYZÇÄÉÆÖÜÑAAAAAEEEIIIIOOOUUUY");
    static final LetterCase LOWER =
            new LetterCase("ABCDEFGHIJKLMNOPQRSTUVWXYZÇÄÅÉÆÖÜÑ", "abcdefghijklmnopqrstuvwxyzçäåéæöüñ");

    private final byte[] table = new byte[256];

    private LetterCase(String from, String to) {
        for (int code = 0; code < table.length; code++) {
            table[code] = (byte) code;
        }
        byte[] codes = Cp850.encode(from);
        byte[] changed = Cp850.encode(to);
        for (int i = 0; i < codes.length; i++) {
            table[codes[i] & 0xFF] = changed[i];
        }
    }

    int of(int character) {
        return table[character] & 0xFF;
    }
}
