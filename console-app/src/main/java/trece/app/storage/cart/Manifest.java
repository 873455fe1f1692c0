package trece.app.storage.cart;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;

/**
 * A cartridge's {@code cartridge.txt}: lines of {@code key = value}. A missing value is the empty string.
 *
 * @param assetLines the lines from the first {@code [heading]} on, which say how assets are built. A packed cart holds
 *     the built files, so {@link #text} leaves these lines out
 */
public record Manifest(Map<Property, String> values, List<KeyValueLine> assetLines) {
    public static final String FILE_NAME = "cartridge.txt";
    public static final Manifest EMPTY = new Manifest(Map.of(), List.of());

    private static final String VERSION = "1";

    /** The keys, in the order in which they are written. */
    public enum Property {
        FORMAT,
        ID,
        TITLE,
        AUTHOR,
        DESCRIPTION,
        LABEL,
        PROGRAM,
        OPTIONS,
        MODULES,
        ROOTS;

        String keyName() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Manifest {
        values = Map.copyOf(values);
        assetLines = List.copyOf(assetLines);
    }

    /** Reads a manifest. Error messages call it {@code name}. */
    static Manifest read(Path file, String name) {
        Manifest manifest = EMPTY;
        List<KeyValueLine> lines = KeyValueLine.readAll(file, name, InputFiles.MEGABYTE);
        int next = 0;
        while (next < lines.size() && lines.get(next).heading().isEmpty()) {
            manifest = manifest.withLine(lines.get(next++));
        }
        return new Manifest(manifest.values, lines.subList(next, lines.size()));
    }

    private Manifest withLine(KeyValueLine line) {
        Property key = line.key(Property.class)
                .orElseThrow(() -> line.error("write KEY = VALUE, where KEY is one of "
                        + Arrays.stream(Property.values())
                                .map(Property::keyName)
                                .toList()));
        if (values.containsKey(key)) {
            throw line.error(key.keyName() + " is given twice");
        }
        if (key == Property.FORMAT) {
            line.requireVersion(VERSION);
        }
        try {
            return with(key, line.value());
        } catch (IllegalArgumentException e) {
            throw line.error(String.valueOf(e.getMessage()));
        }
    }

    /** Returns a copy with one value changed, or throws an {@link IllegalArgumentException} if the value is invalid. */
    public Manifest with(Property key, String value) {
        Map<Property, String> changed = new EnumMap<>(Property.class);
        changed.putAll(values);
        changed.put(key, value.replace('\n', ' ').replace('\r', ' ').strip());
        Manifest manifest = new Manifest(changed, assetLines);
        manifest.check(key);
        return manifest;
    }

    private void check(Property key) {
        switch (key) {
            case LABEL, PROGRAM, MODULES, ROOTS -> {
                for (String name : names(key)) {
                    if (!InputFiles.isSafeRelativePath(name)) {
                        throw new IllegalArgumentException("'" + name + "' is not inside the cartridge's folder");
                    }
                }
            }
            case OPTIONS -> CompatibilityOptions.ofSwitches(items(get(key), "[\\s,]+"));
            case FORMAT, ID, TITLE, AUTHOR, DESCRIPTION -> {}
        }
    }

    public String get(Property key) {
        return values.getOrDefault(key, "");
    }

    /** The files or modules that a key names, with {@code /} between folders. */
    List<String> names(Property key) {
        String separator = key == Property.MODULES || key == Property.ROOTS ? "," : "\n";
        return items(get(key).replace('\\', '/'), separator);
    }

    public CompatibilityOptions options() {
        return CompatibilityOptions.ofSwitches(items(get(Property.OPTIONS), "[\\s,]+"))
                .withModules(names(Property.MODULES));
    }

    /** The file's text, which always includes the format version. */
    String text() {
        Manifest versioned = with(Property.FORMAT, VERSION);
        StringBuilder text = new StringBuilder();
        for (Property key : Property.values()) {
            if (!versioned.get(key).isEmpty()) {
                text.append(KeyValueLine.format(key.keyName(), versioned.get(key)));
            }
        }
        return text.toString();
    }

    private static List<String> items(String value, String separator) {
        if (value.isEmpty()) {
            return List.of();
        }
        return Arrays.stream(value.split(separator))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }
}
