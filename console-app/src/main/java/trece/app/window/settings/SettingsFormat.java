package trece.app.window.settings;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    static String write(Settings settings) {
        List<String> lines = new ArrayList<>();
        lines.add(HEADING + " " + VERSION);
        lines.add("scaling " + (settings.fourByThree.get() ? "4:3" : "integer"));
        lines.add("full-screen " + settings.fullScreen.get());
        lines.add("volume " + settings.volume.get());
        lines.add("muted " + settings.muted.get());
        lines.add("pad-as-keys " + settings.padAsKeys.get());
        lines.add("knows-menu " + settings.knowsMenu.get());
        settings.recent.get().stream()
                .filter(location -> location.lines().count() == 1)
                .forEach(location -> lines.add("recent " + location));
        return String.join("\n", lines) + "\n";
    }

    static Settings read(List<String> text) throws Unreadable {
        List<Entry> lines = text.stream().flatMap(SettingsFormat::parse).toList();
        if (lines.isEmpty() || !lines.get(0).name().equals(HEADING)) {
            throw new Unreadable(text.isEmpty() ? "it is empty" : "it does not start with " + HEADING);
        }
        if (number(lines.get(0), 1, Integer.MAX_VALUE) > VERSION) {
            throw new Unreadable("it is from a later version of Trece");
        }
        Settings settings = new Settings();
        List<String> recent = new ArrayList<>();
        for (Entry line : lines) {
            switch (line.name()) {
                case "scaling" -> settings.fourByThree.set(choice(line, "4:3", "integer"));
                case "full-screen" -> settings.fullScreen.set(flag(line));
                case "volume" -> settings.volume.set(number(line, 0, Settings.MAX_VOLUME));
                case "muted" -> settings.muted.set(flag(line));
                case "pad-as-keys" -> settings.padAsKeys.set(flag(line));
                case "knows-menu" -> settings.knowsMenu.set(flag(line));
                case "recent" -> recent.add(value(line));
                default -> {} // A later release may add names without changing the version.
            }
        }
        settings.recent.set(
                recent.stream().distinct().limit(Settings.MAX_RECENT).toList());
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

    private static String value(Entry line) throws Unreadable {
        if (line.value().isEmpty()) {
            throw new Unreadable(line.name() + " has no value");
        }
        return line.value();
    }

    private static boolean flag(Entry line) throws Unreadable {
        return choice(line, "true", "false");
    }

    /** Whether the value is the first of two words. */
    private static boolean choice(Entry line, String first, String second) throws Unreadable {
        if (!value(line).equalsIgnoreCase(first) && !value(line).equalsIgnoreCase(second)) {
            throw new Unreadable(line.name() + " must be " + first + " or " + second);
        }
        return value(line).equalsIgnoreCase(first);
    }

    private static int number(Entry line, int min, int max) throws Unreadable {
        int number = value(line).matches("[0-9]{1,9}") ? Integer.parseInt(value(line)) : -1;
        if (number < min || number > max) {
            throw new Unreadable(line.name() + " must be a number from " + min + " to " + max);
        }
        return number;
    }
}
