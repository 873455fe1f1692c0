package trece.app.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/**
 * Where a user's settings and saves live. Nothing is made until something is written.
 *
 * @param settings the folder for settings
 * @param data the folder for all that a player would miss: saves, states and modules
 * @param pictures the folder for screenshots and GIFs
 */
public record UserFolders(Path settings, Path data, Path pictures) {
    public static UserFolders ofThisUser() {
        return of(System.getProperty("os.name"), System.getenv(), System.getProperty("user.home"));
    }

    /** Keeps everything in one folder, as {@code TRECE_HOME} asks. */
    public static UserFolders under(Path home) {
        return new UserFolders(home, home, home.resolve("pictures"));
    }

    static UserFolders of(String system, Map<String, String> environment, String userHome) {
        String own = environment.getOrDefault("TRECE_HOME", "");
        if (!own.isEmpty()) {
            return under(InputFiles.path(own));
        }
        String platform = system.toLowerCase(Locale.ROOT);
        if (platform.startsWith("windows")) {
            Path home = InputFiles.path(userHome);
            Path data = named(environment, "APPDATA", home.resolve("AppData/Roaming"))
                    .resolve("Trece");
            return new UserFolders(data, data, home.resolve("Pictures/Trece"));
        }
        Path home = named(environment, "HOME", InputFiles.path(userHome));
        Path pictures = home.resolve("Pictures/Trece");
        if (platform.startsWith("mac")) {
            Path data = home.resolve("Library/Application Support/Trece");
            return new UserFolders(data, data, pictures);
        }
        return new UserFolders(
                named(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("trece"),
                named(environment, "XDG_DATA_HOME", home.resolve(".local/share"))
                        .resolve("trece"),
                pictures);
    }

    private static Path named(Map<String, String> environment, String variable, Path otherwise) {
        Path path = InputFiles.path(environment.getOrDefault(variable, ""));
        return path.isAbsolute() ? path : otherwise;
    }

    /** The folder that a cartridge writes to. */
    public Path saves(String cartridge) {
        return data.resolve("saves").resolve(cartridge);
    }

    /** The folder of a cartridge's state slots, which the cartridge cannot see. */
    public Path states(String cartridge) {
        return data.resolve("states").resolve(cartridge);
    }

    /** The folder whose autoloading modules join every cartridge that is played in a window. */
    public Path modules() {
        return data.resolve("modules");
    }
}
