package trece.app.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A line of a {@code key = value} file, such as a manifest: either an entry or a {@code [heading]}.
 *
 * @param location the file's name and the line's number, as in {@code cartridge.txt:3}
 * @param text the line without leading and trailing blanks
 */
public record KeyValueLine(String location, String text) {
    /** Reads the lines of a file, except blank ones and {@code #} comments. Errors call the file {@code name}. */
    public static List<KeyValueLine> readAll(Path file, String name, int maxBytes) {
        List<KeyValueLine> result = new ArrayList<>();
        List<String> lines = TextFiles.lines(file, maxBytes);
        for (int i = 0; i < lines.size(); i++) {
            KeyValueLine line =
                    new KeyValueLine(name + ":" + (i + 1), lines.get(i).strip());
            if (!line.text.isEmpty() && !line.text.startsWith("#")) {
                result.add(line);
            }
        }
        return result;
    }

    /** Formats an entry, with its line end. */
    public static String format(String key, Object value) {
        return key + " = " + value + "\n";
    }

    /** The text between the brackets, in lower case; empty if the line is an entry. */
    public Optional<String> heading() {
        return text.startsWith("[") && text.endsWith("]")
                ? Optional.of(text.substring(1, text.length() - 1).strip().toLowerCase(Locale.ROOT))
                : Optional.empty();
    }

    /** The constant that is named like the key, ignoring case; empty if there is none, or the line has no key. */
    public <K extends Enum<K>> Optional<K> key(Class<K> keys) {
        if (text.indexOf('\uFFFD') >= 0) {
            throw error("this line is not UTF-8; save the file as UTF-8");
        }
        String name = text.substring(0, Math.max(0, text.indexOf('=')))
                .replace('\u00A0', ' ')
                .strip();
        for (K key : keys.getEnumConstants()) {
            if (key.name().equalsIgnoreCase(name)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }

    public String value() {
        return text.substring(text.indexOf('=') + 1).strip();
    }

    /** Throws unless the value, that of a {@code format} key, is the version that this release reads. */
    public void requireVersion(String supported) {
        if (!value().equals(supported)) {
            throw error(
                    value().matches("[1-9]\\d*")
                            ? "this Trece reads format " + supported + ", not " + value() + "; try a newer release"
                            : "the format must be a number alone, such as " + supported + ", not '" + value() + "'");
        }
    }

    public UserError error(String problem) {
        return new UserError(location + ": " + problem);
    }
}
