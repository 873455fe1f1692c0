package trece.loader.image;

/** A module cannot be found, built or loaded. The message names it and says why, in its author's terms. */
public final class ModuleException extends Exception {
    private static final long serialVersionUID = 1;

    public ModuleException(String message) {
        super(message);
    }

    public ModuleException(String message, Throwable cause) {
        super(message, cause);
    }
}
