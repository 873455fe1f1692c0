package trece.app.window.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values of one settings file. It holds the text of each line, so that names of a later release are kept too. */
final class SettingsLayer {
    /** The values of the lines with each name. Those of a known setting are valid. */
    final Map<String, List<String>> lines = new LinkedHashMap<>();

    <T> Optional<T> find(Setting<T> setting) {
        return Optional.ofNullable(lines.get(setting.name)).flatMap(setting.format.parser());
    }

    /** Returns whether anything changed. */
    <T> boolean set(Setting<T> setting, T value) {
        List<String> text = setting.format.printer().apply(value);
        return !text.equals(lines.put(setting.name, text));
    }

    /** Returns whether anything changed. */
    boolean clear(Setting<?> setting) {
        return lines.remove(setting.name) != null;
    }

    SettingsLayer copy() {
        SettingsLayer copy = new SettingsLayer();
        copy.lines.putAll(lines);
        return copy;
    }

    /** Makes in this layer the changes that turned {@code before} into {@code after}. */
    void applyChanges(SettingsLayer before, SettingsLayer after) {
        lines.keySet().removeIf(name -> before.lines.containsKey(name) && !after.lines.containsKey(name));
        after.lines.forEach((name, values) -> {
            if (!values.equals(before.lines.get(name))) {
                lines.put(name, values);
            }
        });
    }
}
