package trece.roms;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.FileSystemAlreadyExistsException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A cartridge that comes with the console.
 *
 * @param name what the command line calls it, in lower case; its program is {@code name.prg}
 * @param folder its files; inside a jar this is a path of the zip file system, for which {@code toFile()} fails
 */
public record BundledCartridge(String name, Path folder) {
    private static final List<String> NAMES = List.of("cometa", "brinco", "ocaso");

    /** Returns every bundled cartridge, in the launcher's order. */
    public static List<BundledCartridge> all() {
        return NAMES.stream().map(BundledCartridge::locate).toList();
    }

    /** Returns the bundled cartridge of that name, in any case. */
    public static Optional<BundledCartridge> named(String name) {
        return NAMES.stream().filter(name::equalsIgnoreCase).findFirst().map(BundledCartridge::locate);
    }

    private static BundledCartridge locate(String name) {
        // Ask for a file: a jar need not have entries for its folders.
        String program = "/cartridges/" + name + "/" + name + ".prg";
        URL url = Objects.requireNonNull(BundledCartridge.class.getResource(program), program);
        return new BundledCartridge(
                name, Objects.requireNonNull(pathOf(URI.create(url.toString())).getParent()));
    }

    private static Path pathOf(URI resource) {
        if ("jar".equals(resource.getScheme())) {
            try {
                // It stays open for as long as the JVM runs, as the jar itself does.
                return FileSystems.newFileSystem(resource, Map.of()).provider().getPath(resource);
            } catch (FileSystemAlreadyExistsException alreadyOpen) {
                return Path.of(resource);
            } catch (IOException e) {
                throw new UncheckedIOException("cannot open " + resource, e);
            }
        }
        return Path.of(resource);
    }
}
