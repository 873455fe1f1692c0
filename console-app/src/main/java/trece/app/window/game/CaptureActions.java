package trece.app.window.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import trece.app.emulation.EmulationController;
import trece.app.emulation.EmulationListener;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.LoadedCartridge;
import trece.app.run.Session;
import trece.app.storage.replay.Replay;
import trece.app.tools.regress.TestRecorder;
import trece.app.window.screen.GifFrameScaler;
import trece.app.window.screen.OutputSizeAndFilter;
import trece.app.window.screen.ScaledScreenshot;
import trece.app.window.screen.ScreenView;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;

/** Saves screenshots, GIFs and regression tests of the running game. */
final class CaptureActions {
    final BooleanProperty recordingGif = new SimpleBooleanProperty();
    private final EmulationController emulation;
    private final EmulationListener listener;
    private final ScreenView screen;
    private final Settings settings;
    private final Path folder;
    private final Executor background;

    CaptureActions(
            EmulationController emulation, EmulationListener listener, ScreenView screen, WindowServices services) {
        this.emulation = emulation;
        this.listener = listener;
        this.screen = screen;
        settings = services.settings();
        folder = services.folders().pictures();
        background = services.shared().backgroundExecutor;
    }

    private Optional<OutputSizeAndFilter> formatToCapture() {
        return settings.get(Setting.CAPTURE_AS_SHOWN) ? Optional.of(screen.format()) : Optional.empty();
    }

    void screenshot() {
        Optional<OutputSizeAndFilter> asShown = formatToCapture();
        emulation.inspect(session -> {
            Path file = unusedFile(session, ".png");
            asShown.ifPresentOrElse(
                    format -> OutputFileWriter.write(file, ScaledScreenshot.png(session.picture(), format)),
                    () -> session.screenshot(file));
            listener.info("Saved " + file);
        });
    }

    void toggleGif() {
        Optional<OutputSizeAndFilter> asShown = formatToCapture();
        emulation.betweenFrames(session -> {
            try {
                if (session.isRecordingGif()) {
                    Runnable encode = session.stopGif();
                    inBackground("Saving the GIF…", () -> {
                        encode.run();
                        return "Saved the GIF in " + folder;
                    });
                } else {
                    session.startGif(
                            unusedFile(session, ".gif"),
                            asShown.map(GifFrameScaler::new).orElse(null));
                }
            } finally {
                boolean recording = session.isRecordingGif();
                Platform.runLater(() -> recordingGif.set(recording));
            }
        });
    }

    /** Saves the run as a test. It is replayed in the background to make the test's transcript. */
    void saveTest() {
        emulation.finishFrameThen(session -> {
            LoadedCartridge game = session.game();
            Replay recording = session.recording();
            inBackground(
                    "Saving " + session.frame() + " frames as a test…",
                    () -> "Saved the test " + TestRecorder.save(game, recording));
        });
    }

    /** Runs work on the background thread. The work returns its success message. */
    private void inBackground(String progressMessage, Supplier<String> work) {
        listener.info(progressMessage);
        background.execute(() -> {
            try {
                listener.info(work.get());
            } catch (UserError e) {
                listener.warning(String.valueOf(e.getMessage()));
            }
        });
    }

    private Path unusedFile(Session session, String extension) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(session.cart().name() + "-" + number + extension);
            if (!Files.exists(file)) {
                return file;
            }
        }
    }
}
