package trece.vm.core.text;

/** Makes text from a cartridge safe to print: it cannot move a terminal's cursor, or reorder the line that it is in. */
public final class ControlCharacters {
    /** The first of Unicode's visible symbols for the ASCII control codes. */
    private static final char CONTROL_PICTURES = '\u2400';

    private static final char REPLACEMENT = '\uFFFD';

    private ControlCharacters() {}

    /**
     * Replaces each control character but the line feed and the tab, each invisible formatting character, and U+FFFE and
     * U+FFFF, which XML forbids, with one visible character. CR LF becomes LF.
     */
    public static String escape(String text) {
        char[] characters = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            boolean control = Character.isISOControl(c) && c != '\n' && c != '\t';
            if (control || Character.getType(c) == Character.FORMAT || c > REPLACEMENT) {
                characters[i] = c < ' ' ? (char) (CONTROL_PICTURES + c) : REPLACEMENT;
            }
        }
        return new String(characters);
    }
}
