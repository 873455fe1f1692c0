package trece.app.run;

/** A cartridge does not compile, or a module does not load. The message shows each error with its source line. */
public final class CartridgeLoadException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    CartridgeLoadException(int line, String message) {
        super(message, null, false, false);
        this.line = line;
    }

    /** The line of the first error, or 0 if the error is in a module that no line imports. */
    public int line() {
        return line;
    }
}
