package trece.loader.image;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a module's export table.
 *
 * @param signature a JVM descriptor, or empty for a kind that has no type
 */
public record Export(String name, Kind kind, String signature) implements Comparable<Export> {
    private static final Pattern DECORATED = Pattern.compile("([^@]+)@([a-z]+)(.*)");
    private static final Pattern COM_SIGNATURE =
            Pattern.compile("\\(((?:I|Ljava/lang/String;){0,255})\\)([IVZ]|Ljava/lang/String;)");

    /** What an export is. In lower case, each is the tag that follows the {@code @} in a DLL. */
    public enum Kind {
        /** A function that DIV code can call, as with DIV's {@code COM_export}. */
        COM,
        /** An entry point, or a method for other modules. */
        FN,
        VAR,
        ENTITY,
        HOOK,
        /** Marks a module that loads without an {@code IMPORT}. */
        AUTOLOAD
    }

    /** Reads a name as {@link #decorated} writes it; null if it has another form. */
    public static @Nullable Export parse(String decorated) {
        Matcher parts = DECORATED.matcher(decorated);
        if (parts.matches()) {
            for (Kind kind : Kind.values()) {
                if (tag(kind).equals(parts.group(2)) && (kind != Kind.COM || fitsLanguage(parts.group(3)))) {
                    return new Export(parts.group(1), kind, parts.group(3));
                }
            }
        }
        return null;
    }

    /** Whether a cartridge can call a method with this descriptor. */
    static boolean fitsLanguage(String descriptor) {
        return COM_SIGNATURE.matcher(descriptor).matches();
    }

    /** The name in a DLL's export table, as in {@code shade_rows@com(I)I}. */
    public String decorated() {
        return name + "@" + tag(kind) + signature;
    }

    /** The number of parameters of a {@link Kind#COM} function. */
    public int arity() {
        return signature.replace("Ljava/lang/String;", "I").indexOf(')') - 1;
    }

    /** Whether a {@link Kind#COM} function returns a string. */
    public boolean returnsString() {
        return signature.endsWith(")" + String.class.descriptorString());
    }

    @Override
    public int compareTo(Export other) {
        return decorated().compareTo(other.decorated());
    }

    private static String tag(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
