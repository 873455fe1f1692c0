package trece.app.storage.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.apache.commons.io.file.PathUtils;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vm.core.files.AtomicFile;
import trece.vm.core.files.BusyFileRetry;

/** Copies a folder of saves or states, and leaves the original as it is. */
final class FolderCopier {
    private FolderCopier() {}

    /**
     * Does nothing if there is no such folder, or if the target exists. The copy appears whole or not at all, so one
     * that was interrupted is made again.
     */
    static void copy(Path from, Path to) {
        if (!Files.isDirectory(from) || Files.exists(to)) {
            return;
        }
        try {
            Path draft = Files.createTempDirectory(Files.createDirectories(InputFiles.folderOf(to)), ".trece-");
            try {
                Path copy = draft.resolve("copy");
                copyContents(from, copy);
                BusyFileRetry.move(copy, to, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                PathUtils.deleteDirectory(draft);
            }
        } catch (IOException e) {
            // The target exists if another Trece has made the same copy.
            if (!Files.exists(to)) {
                throw new UserError("cannot copy " + from + " to " + to + ": " + AtomicFile.cause(e), e);
            }
        }
    }

    /** Links are skipped, as the console skips them. */
    private static void copyContents(Path from, Path to) throws IOException {
        Files.createDirectory(to);
        for (Path entry : InputFiles.list(from)) {
            Path target = to.resolve(InputFiles.name(entry));
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                copyContents(entry, target);
            } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                Files.copy(entry, target, StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
    }
}
