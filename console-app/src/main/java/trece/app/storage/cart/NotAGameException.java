package trece.app.storage.cart;

/** A file exists, but is damaged or holds no DIV game. The message is one line, which names the file. */
public final class NotAGameException extends Exception {
    private static final long serialVersionUID = 1;

    NotAGameException(String message) {
        super(message, null, false, false);
    }
}
