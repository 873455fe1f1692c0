package trece.app.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import trece.vm.core.files.AtomicFile;

/** Writes output files atomically: after a crash or a full disk, a file has either its old or its new contents. */
public final class OutputFileWriter {
    private OutputFileWriter() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Creates missing folders and follows a symbolic link. A device or a pipe is written to, never replaced. */
    public static void write(Path file, byte[] bytes) {
        try {
            if (!Files.exists(file)) {
                AtomicFile.write(file, bytes);
            } else if (Files.isRegularFile(file)) {
                AtomicFile.write(file.toRealPath(), bytes);
            } else {
                Files.write(file, bytes);
            }
        } catch (IOException e) {
            throw UserError.writing(file, e);
        }
    }

    public static void createParentFolders(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null && !Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }
}
