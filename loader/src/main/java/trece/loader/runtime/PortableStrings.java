package trece.loader.runtime;

import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Replacements for the methods of {@code String} whose result depends on the host's locale or encoding. */
public final class PortableStrings {
    private PortableStrings() {}

    public static String format(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }

    public static String formatted(String format, Object... arguments) {
        return String.format(Locale.ROOT, format, arguments);
    }

    public static String toUpperCase(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static byte[] getBytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
