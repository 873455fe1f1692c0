package trece.loader.source;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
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

    public static boolean isLayoutName(String folder) {
        return LAYOUT_NAMES.contains(folder.toLowerCase(Locale.ROOT));
    }

    /**
     * The file or folder that an argument of {@code --module} names, or null. A bare word is a module's name instead.
     */
    public static @Nullable Path hostPath(String argument) {
        try {
            Path path = Path.of(argument);
            boolean isPath = argument.contains(".") || argument.contains("/") || argument.contains(File.separator);
            return (isPath && Files.isDirectory(path)) || (argument.contains(".") && Files.isRegularFile(path))
                    ? path
                    : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /**
     * The name of the module in a file or a folder: both {@code arms.jar} and {@code arms/target/classes} give ARMS.
     */
    public static String moduleName(Path path) {
        String absolute = path.toAbsolutePath().normalize().toString();
        return Files.isDirectory(path) ? moduleName(absolute) : ModuleImage.nameOf(absolute);
    }

    /** The last part of a folder's path that is not a layout name or, if all are, its last part. */
    public static String moduleName(String folder) {
        String[] parts = folder.split("[/\\\\]+", 0);
        for (int i = parts.length - 1; i >= 0; i--) {
            if (!isLayoutName(parts[i]) && !parts[i].isEmpty()) {
                return ModuleImage.nameOf(parts[i]);
            }
        }
        return ModuleImage.nameOf(parts.length == 0 ? "" : parts[parts.length - 1]);
    }

    /**
     * The module's files, by their names relative to the folder: its sources or, if it has none, its class files.
     * Hidden files and links to folders are left out. The result is empty if the folder holds no module.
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
                if (Files.isRegularFile(file) && !isHidden(file)) {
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
