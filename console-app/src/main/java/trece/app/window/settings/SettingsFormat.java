package trece.app.window.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Settings as text: a heading with the format's version, then a name and a value on each line. */
final class SettingsFormat {
    private static final String HEADING = "trece-settings";
    private static final int VERSION = 1;

    private SettingsFormat() {}

    /** The text is no settings file, or a value in it makes no sense. */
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
        List<String[]> lines = text.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.split("\\s+", 2))
                .toList();
        if (lines.isEmpty() || !lines.get(0)[0].equalsIgnoreCase(HEADING)) {
            throw new Unreadable(text.isEmpty() ? "it is empty" : "it does not start with " + HEADING);
        }
        if (number(lines.get(0), 1, Integer.MAX_VALUE) > VERSION) {
            throw new Unreadable("it is from a later version of Trece");
        }
        Settings settings = new Settings();
        List<String> recent = new ArrayList<>();
        for (String[] line : lines) {
            switch (line[0].toLowerCase(Locale.ROOT)) {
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

    private static String value(String[] line) throws Unreadable {
        if (line.length < 2) {
            throw new Unreadable(line[0] + " has no value");
        }
        return line[1];
    }

    private static boolean flag(String[] line) throws Unreadable {
        return choice(line, "true", "false");
    }

    /** Whether the value is the first of two words. */
    private static boolean choice(String[] line, String first, String second) throws Unreadable {
        if (!value(line).equalsIgnoreCase(first) && !value(line).equalsIgnoreCase(second)) {
            throw new Unreadable(line[0] + " must be " + first + " or " + second);
        }
        return value(line).equalsIgnoreCase(first);
    }

    private static int number(String[] line, int min, int max) throws Unreadable {
        int number = value(line).matches("[0-9]{1,9}") ? Integer.parseInt(value(line)) : -1;
        if (number < min || number > max) {
            throw new Unreadable(line[0] + " must be a number from " + min + " to " + max);
        }
        return number;
    }
}
