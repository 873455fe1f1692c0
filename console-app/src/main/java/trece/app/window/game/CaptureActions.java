package trece.app.window.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import trece.app.emulation.EmulationController;
import trece.app.emulation.EmulationListener;
import trece.app.io.UserError;
import trece.app.run.LoadedCartridge;
import trece.app.run.Session;
import trece.app.storage.replay.Replay;
import trece.app.tools.regress.TestRecorder;

/** Saves screenshots, GIFs and regression tests of the running game. */
final class CaptureActions {
    final BooleanProperty recordingGif = new SimpleBooleanProperty();
    private final EmulationController emulation;
    private final EmulationListener listener;
    private final Path folder;
    private final Executor background;

    CaptureActions(EmulationController emulation, EmulationListener listener, Path folder, Executor background) {
        this.emulation = emulation;
        this.listener = listener;
        this.folder = folder;
        this.background = background;
    }

    void screenshot() {
        emulation.inspect(session -> {
            Path file = unusedFile(session, ".png");
            session.screenshot(file);
            listener.info("Saved " + file);
        });
    }

    void toggleGif() {
        emulation.betweenFrames(session -> {
            try {
                if (session.isRecordingGif()) {
                    Runnable encode = session.stopGif();
                    inBackground("Saving the GIF…", () -> {
                        encode.run();
                        return "Saved the GIF in " + folder;
                    });
                } else {
                    session.startGif(unusedFile(session, ".gif"));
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
