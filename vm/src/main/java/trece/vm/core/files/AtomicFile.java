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
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that a failure or a kill at any moment leaves the old contents or the new. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Replaces a file, making its folder if need be, and waits until the contents are on the disk. */
    public static void write(Path file, byte[] contents) throws IOException {
        Path parent = file.toAbsolutePath().getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectories(parent);
        }
        replace(file, contents, true);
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

    /** Writes a temporary file beside the target and renames it. Only a {@code durable} write also survives a power cut. */
    static void replace(Path file, byte[] contents, boolean durable) throws IOException {
        String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path draft = file.resolveSibling(DosName.RESERVED_PREFIX + "-" + unique + ".tmp");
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
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
    }
}
