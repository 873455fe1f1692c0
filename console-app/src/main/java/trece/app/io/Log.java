package trece.app.io;

import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The log that {@code --verbose} shows. Starting tinylog takes a tenth of a second, so a quiet run never loads it. */
public final class Log {
    private static final String LEVEL = "tinylog.level";

    private Log() {}

    /** Takes effect only before the first message. */
    public static void enableVerbose() {
        System.setProperty(LEVEL, "debug");
    }

    public static boolean isVerbose() {
        return System.getProperty(LEVEL) != null;
    }

    /** Logs a message with a {@code {}} for each argument. */
    public static void debug(String message, @Nullable Object... arguments) {
        if (isVerbose()) {
            Logger.debug(message, arguments);
        }
    }

    /** Logs an exception with its stack trace. */
    public static void exception(Throwable failure) {
        if (isVerbose()) {
            Logger.debug(failure);
        }
    }
}
