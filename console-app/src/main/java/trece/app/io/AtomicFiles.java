package trece.app.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files so that a crash or a full disk leaves the old one or the new one. Missing folders are made. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** What goes into a file. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Contents contents) {
        try {
            if (!Files.exists(file)) {
                makeFolderOf(file);
                replace(file, contents);
            } else if (Files.isRegularFile(file)) {
                replace(file.toRealPath(), contents);
            } else {
                // A device or a pipe is written to, never replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    contents.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
    }

    public static void makeFolderOf(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    private static void replace(Path file, Contents contents) throws IOException {
        Path draft = file.resolveSibling(
                ".trece-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                contents.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
