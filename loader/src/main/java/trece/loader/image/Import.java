package trece.loader.image;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a module's import table.
 *
 * @param signature the JVM descriptor of the field or method that is bound to it
 */
public record Import(String name, String signature) implements Comparable<Import> {
    private static final Pattern DECORATED = Pattern.compile("([^@]+)@(?:fn|var)(.+)");

    /** Reads a name as {@link #decorated} writes it; null if it has another form. */
    public static @Nullable Import parse(String decorated) {
        Matcher parts = DECORATED.matcher(decorated);
        return parts.matches() ? new Import(parts.group(1), parts.group(2)) : null;
    }

    public boolean isFunction() {
        return signature.startsWith("(");
    }

    /** The name in a DLL's import table, as in {@code buffer@var[B}. */
    public String decorated() {
        return name + (isFunction() ? "@fn" : "@var") + signature;
    }

    @Override
    public int compareTo(Import other) {
        return decorated().compareTo(other.decorated());
    }
}
