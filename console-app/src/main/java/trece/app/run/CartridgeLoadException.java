package trece.app.run;

import java.util.OptionalInt;

/** A cartridge does not compile, is no game, or has a module that does not load. The message is ready to show. */
public final class CartridgeLoadException extends Exception {
    private static final long serialVersionUID = 1;

    private static final int IN_A_MODULE = -1;

    private final int line;

    private CartridgeLoadException(int line, String message) {
        super(message, null, false, false);
        this.line = line;
    }

    static CartridgeLoadException compileError(int line, String message) {
        return new CartridgeLoadException(line, message);
    }

    /** The file is damaged, or is no DIV game. That counts as a compile error on line 0. */
    static CartridgeLoadException refused(String message) {
        return new CartridgeLoadException(0, message);
    }

    /** A module that no line of source imports is at fault. That counts as runtime error 4. */
    static CartridgeLoadException moduleError(String message) {
        return new CartridgeLoadException(IN_A_MODULE, message);
    }

    /** The line of the first compile error; empty after a {@link #moduleError}. */
    public OptionalInt line() {
        return line == IN_A_MODULE ? OptionalInt.empty() : OptionalInt.of(line);
    }
}
