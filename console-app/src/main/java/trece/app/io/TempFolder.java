package trece.app.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A private temporary folder, deleted on close. */
public final class TempFolder implements AutoCloseable {
    private final Path path;

    private TempFolder(Path path) {
        this.path = path;
    }

    public static TempFolder create() {
        try {
            return new TempFolder(Files.createTempDirectory("trece-"));
        } catch (IOException e) {
            throw UserError.writing("a temporary folder in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    public Path path() {
        return path;
    }

    /** Deletes the folder's contents. */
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
            Log.debug("A temporary folder was not deleted: {}", e.getMessage());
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
