package trece.app.storage.cart;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import trece.app.io.FormatVersion;
import trece.app.io.InputFiles;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/** What a cartridge says about itself, in lines of {@code key = value}. A value that is not given is empty. */
public record Manifest(Map<Property, String> values) {
    public static final String FILE_NAME = "cartridge.txt";
    public static final Manifest EMPTY = new Manifest(Map.of());

    private static final String VERSION = "1";

    /** The keys, in the order of writing. */
    public enum Property {
        FORMAT,
        TITLE,
        AUTHOR,
        DESCRIPTION,
        LABEL,
        PROGRAM,
        OPTIONS,
        MODULES,
        ROOTS;

        String spelling() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Manifest {
        values = Map.copyOf(values);
    }

    /** Reads a manifest, which errors call by {@code name}. */
    static Manifest read(Path file, String name) {
        List<String> lines = TextFiles.lines(file, InputFiles.MEGABYTE);
        Manifest manifest = EMPTY;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            try {
                manifest = line.isEmpty() || line.startsWith("#") ? manifest : manifest.withLine(line);
            } catch (IllegalArgumentException e) {
                throw new UserError(name + ":" + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return manifest;
    }

    private Manifest withLine(String line) {
        if (line.indexOf('\uFFFD') >= 0) {
            throw new IllegalArgumentException("this line is not UTF-8; save the file as UTF-8");
        }
        int equals = line.indexOf('=');
        String name = line.substring(0, Math.max(equals, 0)).strip();
        for (Property key : Property.values()) {
            if (key.spelling().equalsIgnoreCase(name)) {
                if (values.containsKey(key)) {
                    throw new IllegalArgumentException(key.spelling() + " is given twice");
                }
                return with(key, line.substring(equals + 1));
            }
        }
        throw new IllegalArgumentException("write KEY = VALUE, where KEY is one of "
                + Arrays.stream(Property.values()).map(Property::spelling).toList());
    }

    /** Sets a value, or throws an {@link IllegalArgumentException} that says why it cannot stand. */
    public Manifest with(Property key, String value) {
        Map<Property, String> changed = new EnumMap<>(Property.class);
        changed.putAll(values);
        changed.put(key, value.replace('\n', ' ').replace('\r', ' ').strip());
        Manifest manifest = new Manifest(changed);
        manifest.check(key);
        return manifest;
    }

    private void check(Property key) {
        switch (key) {
            case FORMAT -> {
                if (!get(key).equals(VERSION)) {
                    throw new IllegalArgumentException(FormatVersion.refusal(VERSION, get(key)));
                }
            }
            case LABEL, PROGRAM, MODULES, ROOTS -> {
                for (String name : names(key)) {
                    if (!InputFiles.staysInside(name)) {
                        throw new IllegalArgumentException("'" + name + "' is not inside the cartridge's folder");
                    }
                }
            }
            case OPTIONS -> CompatibilityOptions.ofSwitches(items(get(key), "[\\s,]+"));
            case TITLE, AUTHOR, DESCRIPTION -> {}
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

    /** The file's text, which always states its format. */
    String text() {
        Manifest versioned = with(Property.FORMAT, VERSION);
        StringBuilder text = new StringBuilder();
        for (Property key : Property.values()) {
            if (!versioned.get(key).isEmpty()) {
                text.append(key.spelling() + " = " + versioned.get(key) + "\n");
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
