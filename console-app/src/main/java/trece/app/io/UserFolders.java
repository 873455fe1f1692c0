package trece.app.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/**
 * The folders of a user's settings and data. None is created until a file is written to it.
 *
 * @param settings the folder for settings
 * @param data the folder for saves, states and modules
 * @param pictures the folder for screenshots and GIFs
 */
public record UserFolders(Path settings, Path data, Path pictures) {
    public static UserFolders forCurrentUser() {
        return of(System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
    }

    /** Puts everything under one folder, as for {@code TRECE_HOME}. */
    public static UserFolders under(Path home) {
        return new UserFolders(home, home, home.resolve("pictures"));
    }

    static UserFolders of(String system, Map<String, String> environment, String userHome) {
        String override = environment.getOrDefault("TRECE_HOME", "");
        if (!override.isEmpty()) {
            return under(InputFiles.path(override));
        }
        String platform = system.toLowerCase(Locale.ROOT);
        if (platform.startsWith("windows")) {
            Path home = InputFiles.path(userHome);
            Path data = fromVariable(environment, "APPDATA", home.resolve("AppData/Roaming"))
                    .resolve("Trece");
            return new UserFolders(data, data, home.resolve("Pictures/Trece"));
        }
        Path home = fromVariable(environment, "HOME", InputFiles.path(userHome));
        Path pictures = home.resolve("Pictures/Trece");
        if (platform.startsWith("mac")) {
            Path data = home.resolve("Library/Application Support/Trece");
            return new UserFolders(data, data, pictures);
        }
        return new UserFolders(
                fromVariable(environment, "XDG_CONFIG_HOME", home.resolve(".config"))
                        .resolve("trece"),
                fromVariable(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("trece"),
                pictures);
    }

    private static Path fromVariable(Map<String, String> environment, String variable, Path fallback) {
        Path path = InputFiles.path(environment.getOrDefault(variable, ""));
        return path.isAbsolute() ? path : fallback;
    }

    /** The folder in which Trece keeps what it needs to recognise games. */
    public Path gameIndex() {
        return data.resolve("index");
    }

    /** The folder of a game's own options and settings. */
    public Path game(String key) {
        return data.resolve("games").resolve(key);
    }

    /** The folder that a game writes to. */
    public Path saves(String key) {
        return data.resolve("saves").resolve(key);
    }

    /** The folder of a game's state slots, which the game cannot see. */
    public Path states(String key) {
        return data.resolve("states").resolve(key);
    }

    /** The folder whose autoloading modules are loaded with every cartridge that is played in a window. */
    public Path modules() {
        return data.resolve("modules");
    }
}
