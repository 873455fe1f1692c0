package trece.app.window;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.logging.Logger;
import javafx.application.Platform;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.run.ExitStatus;
import trece.app.run.ShutdownHook;

/** Starts JavaFX, which can be done only once in a JVM, and blocks until the window closes. */
final class FxBootstrap {
    /** A strong reference: an unreferenced logger is garbage collected, and its filter with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final String PULSE_RATE = "javafx.animation.pulse";

    private FxBootstrap() {}

    /** Calls {@code open} on the JavaFX thread, and blocks until it completes its argument with an exit status. */
    static int run(Consumer<CompletableFuture<Integer>> open) {
        try {
            start();
            return openAndWait(open);
        } catch (RuntimeException e) {
            if (!ShutdownHook.isShuttingDown()) {
                throw e;
            }
            // Ctrl+C came before the window was open, and JavaFX refuses all further work.
            Log.exception(e);
            return ExitStatus.FAILED;
        }
    }

    private static int openAndWait(Consumer<CompletableFuture<Integer>> open) {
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
        // JavaFX logs a warning when it is loaded from the class path, although it works there.
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX"));
        // AWT is used only for image files. On macOS it would otherwise compete with JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        try {
            loadWithFasterPulses();
            Platform.setImplicitExit(false);
            Platform.startup(FxBootstrap::silenceDuringShutdown);
        } catch (IllegalStateException startedBefore) {
            return;
        } catch (RuntimeException | LinkageError e) {
            throw new UserError(
                    "cannot open a window: " + cause(e) + ". To run without one, use trece run CART --headless", e);
        }
    }

    /**
     * Doubles JavaFX's pulse rate: at 60 Hz it beats against a game's 60 frames a second, and some frames are never
     * shown. The toolkit reads the property as it loads. It is then cleared, or the animation timer would print it.
     */
    private static void loadWithFasterPulses() {
        System.setProperty(PULSE_RATE, "120");
        var unused = Platform.isFxApplicationThread();
        System.clearProperty(PULSE_RATE);
    }

    /** On Ctrl+C, JavaFX disposes of its renderer while the game still writes its files, and pulses then fail. */
    private static void silenceDuringShutdown() {
        Thread fxThread = Thread.currentThread();
        Thread.UncaughtExceptionHandler usual = fxThread.getUncaughtExceptionHandler();
        fxThread.setUncaughtExceptionHandler((thread, e) -> {
            if (ShutdownHook.isShuttingDown()) {
                Log.exception(e);
            } else {
                usual.uncaughtException(thread, e);
            }
        });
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
