package trece.app.storage.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;

/**
 * The parts of a DIV file that a PNG cannot hold, stored as text beside it: lines of {@code key = value}, first for the
 * whole file and then under a {@code [heading]} for each picture or character.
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
        CELL,
        SIZE,
        DROP,
        TOP,
        SETS,
        BLANKS,
        PALETTE;

        String keyName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Path file;
    private final Map<String, Map<Item, KeyValueLine>> sections = new LinkedHashMap<>();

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

    /** Returns empty metadata if the file does not exist. */
    static AssetMetadata read(Path file) {
        AssetMetadata metadata = new AssetMetadata(file);
        String heading = WHOLE;
        if (Files.exists(file)) {
            for (KeyValueLine line : KeyValueLine.readAll(file, file.toString(), MAX_BYTES)) {
                heading = line.heading().orElse(heading);
                Map<Item, KeyValueLine> section = metadata.section(heading);
                if (line.heading().isEmpty()) {
                    section.put(keyOf(line), line);
                }
            }
        }
        return metadata;
    }

    private static Item keyOf(KeyValueLine line) {
        Item key = line.key(Item.class)
                .orElseThrow(() ->
                        line.error("write [PICTURE] or KEY = VALUE, with a key such as code, description or points"));
        if (key == Item.FORMAT) {
            line.requireVersion(VERSION);
        }
        return key;
    }

    Path file() {
        return file;
    }

    /** The headings in order, in lower case, with {@link #WHOLE} first. */
    Set<String> headings() {
        return sections.keySet();
    }

    /** Parses a value. The parser throws an {@link IllegalArgumentException} for an invalid one. */
    <T> Optional<T> get(String heading, Item item, Function<String, T> parser) {
        KeyValueLine value = sections.getOrDefault(heading, Map.of()).get(item);
        if (value == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(value.value()));
        } catch (IllegalArgumentException e) {
            throw value.error(item.keyName() + ": " + e.getMessage());
        }
    }

    /** An empty value is left out. */
    void put(String heading, Item item, Object value) {
        Map<Item, KeyValueLine> section = section(heading);
        if (!value.toString().isEmpty()) {
            section.put(
                    item,
                    new KeyValueLine(
                            file.toString(),
                            KeyValueLine.format(item.keyName(), value).strip()));
        }
    }

    String text() {
        StringBuilder text = new StringBuilder();
        sections.forEach((heading, items) -> {
            text.append(heading.isEmpty() ? "" : "\n[" + heading + "]\n");
            items.values().forEach(line -> text.append(line.text()).append('\n'));
        });
        return text.toString();
    }

    private Map<Item, KeyValueLine> section(String heading) {
        return sections.computeIfAbsent(heading, unused -> new LinkedHashMap<>());
    }
}
