package trece.app.window;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import trece.app.io.UserError;

/** Starts JavaFX, which can be done only once in a JVM, and waits for a window to have its day. */
final class FxBootstrap {
    /** Held here because a logger that nobody holds is collected, and its filter with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final String PULSE_RATE = "javafx.animation.pulse";

    private FxBootstrap() {}

    /** Calls {@code open} on JavaFX's thread, and returns the status that it completes its argument with. */
    static int run(Consumer<CompletableFuture<Integer>> open) {
        start();
        CompletableFuture<Integer> status = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                open.accept(status);
            } catch (RuntimeException | LinkageError e) {
                status.completeExceptionally(e);
            }
        });
        return status.join();
    }

    private static void start() {
        // JavaFX frowns on being loaded from the class path, where it works all the same.
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX"));
        // AWT only codes PNG files here; on macOS it would otherwise fight JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        try {
            loadWithFasterPulses();
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        } catch (IllegalStateException startedBefore) {
            return;
        } catch (RuntimeException | LinkageError e) {
            throw new UserError(
                    "cannot open a window: " + cause(e) + ". To run without one, use trece run CART --headless", e);
        }
    }

    /**
     * Pulses at about a game's own 60 Hz beat against its frames, and some of those are then never painted. The toolkit
     * reads the rate as it loads; its animation timer, which starts later, would announce it on the terminal.
     */
    private static void loadWithFasterPulses() {
        System.setProperty(PULSE_RATE, "120");
        var unused = Platform.isFxApplicationThread();
        System.clearProperty(PULSE_RATE);
    }

    private static String cause(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("DISPLAY")) {
            return "there is no display";
        }
        boolean linux = System.getProperty("os.name").startsWith("Linux");
        return "JavaFX did not start (" + message + ")" + (linux ? "; it needs GTK 3, libXtst and a font" : "");
    }
}
