package trece.loader.source;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;

/** A module as a folder: of Java sources, or of class files, or a Maven or Gradle project. */
public final class ModuleFolder {
    /** Stops the search of a folder that was named by mistake, such as the home folder. */
    private static final int MAX_ENTRIES = 20_000;

    private static final String PROJECT_SOURCES = "src/main/java";

    /** The folders in which build tools keep sources and classes. They do not name a module. */
    private static final Set<String> LAYOUT_NAMES =
            Set.of("src", "main", "java", "target", "build", "out", "bin", "classes");

    private ModuleFolder() {}

    /**
     * The name of the module in a file or a folder: both {@code arms/target/classes} and {@code arms.jar} give ARMS.
     */
    public static String moduleName(Path path) {
        Path named = path.toAbsolutePath().normalize();
        if (Files.isDirectory(path)) {
            while (named.getNameCount() > 1
                    && LAYOUT_NAMES.contains(String.valueOf(named.getFileName()).toLowerCase(Locale.ROOT))) {
                named = named.resolve("..").normalize();
            }
        }
        return ModuleImage.nameOf(named.toString());
    }

    /**
     * The module's files, by their names relative to the folder: its sources or, if it has none, its class files.
     * Hidden files and symbolic links are left out. The result is empty if the folder holds no module.
     */
    public static SortedMap<String, Path> files(Path folder) throws ModuleException {
        Path project = folder.resolve(PROJECT_SOURCES);
        try {
            Path root = (Files.isDirectory(project) ? project : folder).toRealPath();
            List<Path> all = walk(root);
            SortedMap<String, Path> sources = withExtension(all, ".java", root);
            return sources.isEmpty() ? withExtension(all, ".class", root) : sources;
        } catch (IOException e) {
            throw new ModuleException(folder + " cannot be read as a module: " + e.getMessage(), e);
        }
    }

    /**
     * The files whose changes affect the module at this path, which may be a file. A folder's list changes over time.
     */
    public static List<Path> filesToWatch(Path module) {
        try {
            return Files.isDirectory(module) ? List.copyOf(files(module).values()) : List.of(module);
        } catch (ModuleException beingRebuilt) {
            return List.of();
        }
    }

    private static SortedMap<String, Path> withExtension(List<Path> files, String extension, Path root) {
        SortedMap<String, Path> named = new TreeMap<>();
        for (Path file : files) {
            // Neither module-info nor package-info is a class of the module.
            if (ModuleReader.hasExtension(file, extension) && !ModuleReader.hasExtension(file, "-info" + extension)) {
                named.put(
                        root.relativize(file)
                                .toString()
                                .replace(root.getFileSystem().getSeparator(), "/"),
                        file);
            }
        }
        return named;
    }

    private static List<Path> walk(Path root) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            private int entries;

            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                count();
                return isHidden(folder) && !folder.equals(root)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                count();
                if (attributes.isRegularFile() && !isHidden(file)) {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            private void count() throws IOException {
                if (++entries > MAX_ENTRIES) {
                    throw new IOException("it holds more than " + MAX_ENTRIES + " files and folders");
                }
            }
        });
        return files;
    }

    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
