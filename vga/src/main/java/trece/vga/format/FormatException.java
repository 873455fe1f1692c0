package trece.vga.format;

/** A file cannot be read. The message gives the cause, as in "it is empty"; the caller knows the file's name. */
public final class FormatException extends Exception {
    private static final long serialVersionUID = 1;

    public FormatException(String message) {
        super(message);
    }

    public FormatException(String message, Throwable cause) {
        super(message, cause);
    }
}
