package trece.vm.core.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes files so that a failure or a kill at any moment leaves the old contents or the new. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Replaces a file, making its folder if need be, and waits until the contents are on the disk. */
    public static void write(Path file, byte[] contents) throws IOException {
        Path parent = file.toAbsolutePath().getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        if (parent != null) {
            Drafts.deleteAbandoned(parent);
        }
        replace(file, contents, true, true);
    }

    /** Describes an I/O failure for the player. The JDK's own message is often only a path. */
    public static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof FileAlreadyExistsException inTheWay) {
            return inTheWay.getFile() + " is in the way";
        } else if (failure instanceof FileSystemException other && other.getReason() != null) {
            return other.getReason();
        }
        return String.valueOf(failure.getMessage());
    }

    /**
     * Writes a temporary file beside the target and renames it.
     *
     * @param durable whether the contents must also survive a power cut
     * @param retries whether to wait for a target that another program has open
     */
    static void replace(Path file, byte[] contents, boolean durable, boolean retries) throws IOException {
        Path draft = Drafts.beside(file);
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer rest = ByteBuffer.wrap(contents);
                while (rest.hasRemaining()) {
                    out.write(rest);
                }
                if (durable) {
                    out.force(false);
                }
            }
            BusyFileRetry.Operation<Path> rename =
                    () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
            Path unused = retries ? BusyFileRetry.run(rename) : rename.run();
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }
}
