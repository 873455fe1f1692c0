package trece.roms;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A cartridge that comes with the console.
 *
 * @param name what the command line calls it, in lower case; its program is {@code name.prg}
 * @param folder its files; inside a jar this is a path of the zip file system, for which {@code toFile()} fails
 */
public record BundledCartridge(String name, Path folder) {
    private static final List<String> NAMES = List.of("cometa", "brinco", "ocaso", "faro");

    /** Returns every bundled cartridge, in the launcher's order. */
    public static List<BundledCartridge> all() {
        return NAMES.stream().map(BundledCartridge::locate).toList();
    }

    /** Returns the bundled cartridge of that name, in any case. */
    public static Optional<BundledCartridge> named(String name) {
        return NAMES.stream().filter(name::equalsIgnoreCase).findFirst().map(BundledCartridge::locate);
    }

    private static BundledCartridge locate(String name) {
        return new BundledCartridge(name, Resources.ROOT.resolve("cartridges").resolve(name));
    }

    /** The root of this jar or folder of classes. A jar is opened on first use, and stays open. */
    private static final class Resources {
        static final Path ROOT = open();

        private static Path open() {
            URL location =
                    BundledCartridge.class.getProtectionDomain().getCodeSource().getLocation();
            try {
                Path path = Path.of(location.toURI());
                return Files.isDirectory(path)
                        ? path
                        : FileSystems.newFileSystem(path).getPath("/");
            } catch (IOException | URISyntaxException e) {
                throw new IllegalStateException("cannot open " + location, e);
            }
        }
    }
}
