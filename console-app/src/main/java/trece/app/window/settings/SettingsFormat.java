package trece.app.window.settings;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** The settings as text: a heading with the version, then a name and a value a line, in {@link Properties} syntax. */
final class SettingsFormat {
    private static final String HEADING = "trece-settings";
    private static final int VERSION = 1;

    private SettingsFormat() {}

    /** The text is not a settings file, or has an invalid value. */
    static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        Unreadable(String cause) {
            super(cause);
        }
    }

    static String write(SettingsLayer settings) {
        StringBuilder text = new StringBuilder(HEADING + " " + VERSION + "\n");
        settings.lines.forEach((name, values) -> values.forEach(value -> text.append(name + " " + value + "\n")));
        return text.toString();
    }

    static SettingsLayer read(List<String> text) throws Unreadable {
        List<Entry> entries = text.stream().flatMap(SettingsFormat::parse).toList();
        if (entries.isEmpty() || !entries.get(0).name().equals(HEADING)) {
            throw new Unreadable(text.isEmpty() ? "it is empty" : "it does not start with " + HEADING);
        }
        if (validate(entries.get(0), ValueFormat.number(1, Integer.MAX_VALUE)) > VERSION) {
            throw new Unreadable("it is from a later version of Trece");
        }
        SettingsLayer settings = new SettingsLayer();
        for (Entry entry : entries.subList(1, entries.size())) {
            // An unknown name is kept as it is: a later release may add names without changing the version.
            Optional<Setting<?>> setting = Setting.named(entry.name());
            if (setting.isPresent()) {
                validate(entry, setting.get().format);
            }
            settings.lines
                    .computeIfAbsent(entry.name(), name -> new ArrayList<>())
                    .add(entry.value());
        }
        return settings;
    }

    private record Entry(String name, String value) {}

    /** Parses one line at a time, because a name may repeat. A backslash is literal, as in a Windows path. */
    private static Stream<Entry> parse(String line) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(line.strip().replace("\\", "\\\\")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.stringPropertyNames().stream()
                .map(name -> new Entry(name.toLowerCase(Locale.ROOT), properties.getProperty(name)));
    }

    private static <T> T validate(Entry entry, ValueFormat<T> format) throws Unreadable {
        if (entry.value().isEmpty()) {
            throw new Unreadable(entry.name() + " has no value");
        }
        return format.parser()
                .apply(List.of(entry.value()))
                .orElseThrow(() -> new Unreadable(entry.name() + " must be " + format.expected()));
    }
}
