package trece.app.tools.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import trece.app.io.FormatVersion;
import trece.app.io.InputFiles;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/**
 * What a PNG cannot hold of a DIV file, kept as text beside it: lines of {@code key = value}, first for the whole file
 * and then under a {@code [heading]} for each picture or character.
 */
final class AssetMetadata {
    static final String WHOLE = "";

    private static final String FILE_NAME = "asset.txt";
    private static final String VERSION = "1";
    private static final int MAX_BYTES = 16 * InputFiles.MEGABYTE;

    /** The keys. */
    enum Item {
        FORMAT,
        CODE,
        DESCRIPTION,
        NAME,
        POINTS,
        SIZE,
        DROP,
        TOP,
        SETS,
        BLANKS,
        PALETTE;

        String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Value(String text, int line) {}

    private final Path file;
    private final Map<String, Map<Item, Value>> sections = new LinkedHashMap<>();

    AssetMetadata(Path file) {
        this.file = file;
        put(WHOLE, Item.FORMAT, VERSION);
    }

    static Path inFolder(Path folder) {
        return folder.resolve(FILE_NAME);
    }

    static Path beside(Path picture) {
        return picture.resolveSibling(InputFiles.stem(picture) + "." + FILE_NAME);
    }

    /** Empty notes if there is no such file. */
    static AssetMetadata read(Path file) {
        AssetMetadata metadata = new AssetMetadata(file);
        List<String> lines = Files.exists(file) ? TextFiles.lines(file, MAX_BYTES) : List.of();
        String section = WHOLE;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            if (line.startsWith("[") && line.endsWith("]")) {
                section = line.substring(1, line.length() - 1).strip().toLowerCase(Locale.ROOT);
                metadata.section(section);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                metadata.readLine(section, line, i + 1);
            }
        }
        return metadata;
    }

    private void readLine(String section, String line, int number) {
        int equals = line.indexOf('=');
        String key = line.substring(0, Math.max(0, equals)).strip();
        Value value = new Value(line.substring(equals + 1).strip(), number);
        if (line.indexOf('\uFFFD') >= 0) {
            throw error(value, "this line is not UTF-8; save the file as UTF-8");
        }
        for (Item item : Item.values()) {
            if (item.spelling().equalsIgnoreCase(key)) {
                if (item == Item.FORMAT && !value.text().equals(VERSION)) {
                    throw error(value, FormatVersion.refusal(VERSION, value.text()));
                }
                section(section).put(item, value);
                return;
            }
        }
        throw error(value, "write [PICTURE] or KEY = VALUE, with a key such as code, description or points");
    }

    Path file() {
        return file;
    }

    /** The headings in order, in lower case, with {@link #WHOLE} first. */
    Set<String> headings() {
        return sections.keySet();
    }

    /** Reads a value with a parser, which refuses a bad one with an {@link IllegalArgumentException}. */
    <T> Optional<T> get(String heading, Item item, Function<String, T> parser) {
        Value value = sections.getOrDefault(heading, Map.of()).get(item);
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(value.text()));
        } catch (IllegalArgumentException e) {
            throw error(value, item.spelling() + ": " + e.getMessage());
        }
    }

    /** An empty value is left out. */
    void put(String heading, Item item, Object value) {
        Map<Item, Value> section = section(heading);
        if (!value.toString().isEmpty()) {
            section.put(item, new Value(value.toString(), 0));
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        sections.forEach((heading, items) -> {
            text.append(heading.isEmpty() ? "" : "\n[" + heading + "]\n");
            items.forEach((item, value) -> text.append(item.spelling() + " = " + value.text() + "\n"));
        });
        return text.toString();
    }

    private Map<Item, Value> section(String heading) {
        return sections.computeIfAbsent(heading, unused -> new LinkedHashMap<>());
    }

    private UserError error(Value value, String problem) {
        return new UserError(file + ":" + value.line() + ": " + problem);
    }
}
