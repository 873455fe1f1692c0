package trece.app.io;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;

/** A new private folder, which closing deletes. */
public final class TempFolder implements AutoCloseable {
    private final Path path;

    private TempFolder(Path path) {
        this.path = path;
    }

    /** {@code Files.createTempDirectory} would seed a SecureRandom, which takes as long as starting the JVM. */
    public static TempFolder create() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        boolean posix = parent.getFileSystem().supportedFileAttributeViews().contains("posix");
        while (true) {
            Path path = parent.resolve(
                    "trece-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
            try {
                return new TempFolder(
                        posix
                                ? Files.createDirectory(
                                        path,
                                        PosixFilePermissions.asFileAttribute(
                                                PosixFilePermissions.fromString("rwx------")))
                                : Files.createDirectory(path));
            } catch (FileAlreadyExistsException taken) {
                Log.debug("{} is taken", path);
            } catch (IOException e) {
                throw UserError.writing("a temporary folder in " + parent, e);
            }
        }
    }

    public Path path() {
        return path;
    }

    /** Deletes all that the folder holds. */
    public void clear() {
        for (Path entry : InputFiles.list(path)) {
            delete(entry);
        }
    }

    @Override
    public void close() {
        try {
            delete(path);
        } catch (UserError e) {
            Log.debug("A temporary folder stays behind: {}", e.getMessage());
        }
    }

    private static void delete(Path entry) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : InputFiles.list(entry)) {
                delete(child);
            }
        }
        try {
            Files.deleteIfExists(entry);
        } catch (IOException e) {
            throw UserError.writing(entry, e);
        }
    }
}
