package trece.app.storage.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vm.core.files.AtomicFile;

/** Copies a folder of saves or states, and leaves the original as it is. */
final class FolderCopier {
    private FolderCopier() {}

    /** Does nothing if there is no such folder. Links inside it are skipped, as the console skips them. */
    static void copy(Path from, Path to) {
        if (!Files.isDirectory(from)) {
            return;
        }
        try {
            Files.createDirectories(to);
            for (Path entry : InputFiles.list(from)) {
                Path target = to.resolve(InputFiles.name(entry));
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    copy(entry, target);
                } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    Files.copy(entry, target, StandardCopyOption.COPY_ATTRIBUTES);
                }
            }
        } catch (IOException e) {
            throw new UserError("cannot copy " + from + " to " + to + ": " + AtomicFile.cause(e), e);
        }
    }
}
