package trece.app.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/** Something that the user asked for cannot be done. The message is finished: it names the file and the cause. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    public static UserError reading(Object file, IOException cause) {
        return new UserError("cannot read " + file + ": " + reason(cause), cause);
    }

    public static UserError writing(Object file, IOException cause) {
        return new UserError("cannot write " + file + ": " + reason(cause), cause);
    }

    /** The file system's exceptions carry their cause in their class, and only a path in their message. */
    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof FileAlreadyExistsException || cause instanceof NotDirectoryException) {
            return cause.getMessage() + " is not a folder";
        }
        String reason = cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage();
        return Objects.requireNonNullElse(reason, "input or output failed");
    }
}
