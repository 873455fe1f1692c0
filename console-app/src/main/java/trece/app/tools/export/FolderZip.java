package trece.app.tools.export;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.vm.core.files.BusyFileRetry;

/** Zips an application's folder, so that its launchers are executable when it is unpacked on Unix. */
final class FolderZip {
    private FolderZip() {}

    /** Writes the zip in {@code work}, then moves it to {@code target}. The folder itself is the zip's top entry. */
    static void write(Path folder, Path work, Path target) throws IOException {
        Path draft = work.resolve("draft.zip");
        try (FileSystem zip =
                        FileSystems.newFileSystem(draft, Map.of("create", true, "enablePosixFileAttributes", true));
                Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted().toList()) {
                Path entry = zip.getPath(InputFiles.relativeName(InputFiles.folderOf(folder), file));
                Files.copy(file, entry);
                // A portable export's script is executable even when it was copied on Windows.
                boolean executable =
                        Files.isExecutable(file) || InputFiles.folderOf(file).endsWith("bin");
                Files.setPosixFilePermissions(
                        entry, PosixFilePermissions.fromString(executable ? "rwxr-xr-x" : "rw-r--r--"));
            }
        }
        BusyFileRetry.move(draft, target, StandardCopyOption.REPLACE_EXISTING);
    }
}
