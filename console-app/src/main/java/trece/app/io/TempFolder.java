package trece.app.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A private temporary folder, deleted on close. Its name holds the process's id, so that the next process can delete it
 * if this one is killed.
 */
public final class TempFolder implements AutoCloseable {
    private static final String PREFIX = "trece-tmp-";
    private static final Pattern NAME = Pattern.compile(PREFIX + "(\\d{1,18})-\\d+");

    private final Path path;

    private TempFolder(Path path) {
        this.path = path;
    }

    public static TempFolder create() {
        try {
            Path path =
                    Files.createTempDirectory(PREFIX + ProcessHandle.current().pid() + "-");
            deleteAbandonedSiblings(path);
            return new TempFolder(path);
        } catch (IOException e) {
            throw UserError.writing("a temporary folder in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    private static void deleteAbandonedSiblings(Path own) {
        try (DirectoryStream<Path> siblings = Files.newDirectoryStream(InputFiles.folderOf(own), PREFIX + "*")) {
            for (Path sibling : siblings) {
                Matcher name = NAME.matcher(InputFiles.name(sibling));
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()
                        && Files.getOwner(sibling, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))) {
                    new TempFolder(sibling).close();
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            Log.exception(e);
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
