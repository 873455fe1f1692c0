package trece.loader.source;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleImage;

/**
 * Keeps the classes of each module's last compilation, because starting javac takes several times as long as starting
 * Trece. An entry is a zip of the classes and, last, the whole input that gave them. An entry that is missing, damaged
 * or from other input is a miss.
 */
final class CompilationCache {
    private static final String INPUT_ENTRY = "input";

    /** Module names are hashed to this many files, which bounds the cache's size. */
    private static final int FILES = 256;

    private final Path folder;

    CompilationCache(Path folder) {
        this.folder = folder;
    }

    /** The cache in the folder that the launcher names in {@code TRECE_CACHE}, or null if there is none. */
    static @Nullable CompilationCache ofLauncher() {
        String folder = System.getenv("TRECE_CACHE");
        try {
            return folder == null || folder.isEmpty() ? null : new CompilationCache(Path.of(folder, "modules"));
        } catch (InvalidPathException e) {
            return null;
        }
    }

    @Nullable
    List<byte[]> find(String module, String input) {
        byte[] expected = input.getBytes(StandardCharsets.UTF_8);
        List<byte[]> classes = new ArrayList<>();
        try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(Files.newInputStream(fileOf(module))))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals(INPUT_ENTRY)) {
                    return Arrays.equals(zip.readNBytes(expected.length + 1), expected) ? classes : null;
                }
                classes.add(zip.readNBytes(ModuleImage.MAX_BYTES));
            }
            return null;
        } catch (IOException | IllegalArgumentException missingOrDamaged) {
            return null;
        }
    }

    /** Does nothing if the folder cannot be written. */
    void store(String module, String input, List<byte[]> classes) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), "draft", ".tmp");
            try {
                write(draft, input, classes);
                Files.move(draft, fileOf(module), StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            // The next run compiles the module again.
        }
    }

    private static void write(Path file, String input, List<byte[]> classes) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            for (int i = 0; i < classes.size(); i++) {
                zip.putNextEntry(new ZipEntry(i + ".class"));
                zip.write(classes.get(i));
            }
            zip.putNextEntry(new ZipEntry(INPUT_ENTRY));
            zip.write(input.getBytes(StandardCharsets.UTF_8));
        }
    }

    private Path fileOf(String module) {
        return folder.resolve(Math.floorMod(module.hashCode(), FILES) + ".zip");
    }
}
