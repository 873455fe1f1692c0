package trece.app.storage.asset;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import trece.app.io.KeyValueLine;

/** A {@code from} line of a manifest, with the setting lines that follow it. */
final class AssetSource {
    enum Setting {
        FROM,
        FIRST,
        CELL,
        POINTS,
        LAYERS,
        SIZE,
        COLOUR,
        OUTLINE,
        CLASSES,
        MAX_OBJECTS,
        MAX_CELLS
    }

    private final KeyValueLine from;
    private final Map<Setting, KeyValueLine> settings = new EnumMap<>(Setting.class);

    AssetSource(KeyValueLine from) {
        this.from = from;
    }

    static List<String> spellings(Set<Setting> keys) {
        return keys.stream()
                .sorted()
                .map(key -> key.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    void add(Setting key, KeyValueLine line) {
        if (settings.put(key, line) != null) {
            throw line.error(key.name().toLowerCase(Locale.ROOT) + " is given twice for " + name());
        }
    }

    /** The file or folder, relative to the cartridge's folder. */
    String name() {
        return valueOf(from).replace('\\', '/');
    }

    /** Text that was copied from a web page may have no-break spaces. */
    private static String valueOf(KeyValueLine line) {
        return line.value().replace('\u00A0', ' ').strip();
    }

    /** Throws at the first setting that is not one of these. */
    void allowOnly(Setting... keys) {
        Set<Setting> allowed = Set.of(keys);
        settings.forEach((key, line) -> {
            if (!allowed.contains(key)) {
                String others = allowed.isEmpty() ? "no settings" : "only " + spellings(allowed);
                throw line.error("here " + name() + " takes " + others);
            }
        });
    }

    /** Reads a setting with a parser, which refuses a bad value with an {@link IllegalArgumentException}. */
    <T> Optional<T> get(Setting key, Function<String, T> parser) {
        KeyValueLine line = settings.get(key);
        if (line == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(valueOf(line)));
        } catch (IllegalArgumentException e) {
            throw line.error(String.valueOf(e.getMessage()));
        }
    }

    Optional<Integer> number(Setting key, int min, int max) {
        return get(key, text -> MetadataValues.toNumber(text, min, max));
    }

    /** A list with commas; empty if the setting is not given. */
    List<String> list(Setting key) {
        return get(
                        key,
                        text -> Arrays.stream(text.split(","))
                                .map(String::strip)
                                .filter(item -> !item.isEmpty())
                                .toList())
                .orElse(List.of());
    }

    /** A colour as an opaque 0xAARRGGBB. */
    Optional<Integer> colour(Setting key) {
        return get(key, text -> {
            if (!text.matches("#?\\p{XDigit}{6}")) {
                throw new IllegalArgumentException("write a colour as #RRGGBB, such as #ffd040");
            }
            return 0xFF000000 | HexFormat.fromHexDigits(text.replace("#", ""));
        });
    }

    /** Runs a step of the build, and reports an {@link IllegalArgumentException} from it at the {@code from} line. */
    <T> T build(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw from.error(name() + ": " + e.getMessage());
        }
    }
}
