package trece.app.io;

import java.io.IOException;
import trece.vm.core.files.AtomicFile;

/** An error in the user's arguments or files. The message is ready to show: it names the file and the cause. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }

    public static UserError reading(Object file, IOException cause) {
        return new UserError("cannot read " + file + ": " + AtomicFile.cause(cause), cause);
    }

    public static UserError writing(Object file, IOException cause) {
        return new UserError("cannot write " + file + ": " + AtomicFile.cause(cause), cause);
    }
}
