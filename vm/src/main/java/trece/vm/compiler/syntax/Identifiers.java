package trece.vm.compiler.syntax;

/** Which characters a name may contain, and when two names are equal. */
public final class Identifiers {
    /** Characters 128 to 167 of code page 850. */
    private static final String ACCENTED = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº";

    private static final String FOLDED = "çueaaaaçeeeiiiaaeææooouuyouø£Ø×ƒaiouññªº";

    private Identifiers() {}

    public static boolean isPart(char c) {
        if (c >= 128) {
            return ACCENTED.indexOf(c) >= 0;
        }
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '#'
                || c == '$';
    }

    /** The key in symbol tables: the name itself under {@code _case_sensitive}, else with case and accents folded. */
    public static String key(String name, boolean caseSensitive) {
        if (caseSensitive) {
            return name;
        }
        char[] key = name.toCharArray();
        for (int i = 0; i < key.length; i++) {
            char c = key[i];
            if (c >= 'A' && c <= 'Z') {
                key[i] = (char) (c - 'A' + 'a');
            } else if (c >= 128 && ACCENTED.indexOf(c) >= 0) {
                key[i] = FOLDED.charAt(ACCENTED.indexOf(c));
            }
        }
        return new String(key);
    }
}
