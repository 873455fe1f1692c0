package trece.vm.core.state;

/** A state cannot be saved or loaded. The message names the cause in a player's terms. */
public final class StateException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StateException(String message) {
        super(message);
    }

    public StateException(String message, Throwable cause) {
        super(message, cause);
    }
}
