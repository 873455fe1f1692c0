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

/** What a player takes away from a run: screenshots, GIFs and tests. */
final class CaptureActions {
    final BooleanProperty recordingGif = new SimpleBooleanProperty();
    private final EmulationController emulation;
    private final EmulationListener listener;
    private final Path folder;
    private final Executor chores;

    CaptureActions(EmulationController emulation, EmulationListener listener, WindowServices services) {
        this.emulation = emulation;
        this.listener = listener;
        folder = services.folders().pictures();
        chores = services.peripherals().backgroundExecutor;
    }

    void screenshot() {
        emulation.inspect(session -> {
            Path file = freshFile(session, ".png");
            session.screenshot(file);
            listener.info("Saved " + file);
        });
    }

    void toggleGif() {
        emulation.betweenFrames(session -> {
            try {
                if (session.recordsGif()) {
                    Runnable encode = session.stopGif();
                    inBackground("Saving the GIF…", () -> {
                        encode.run();
                        return "Saved the GIF in " + folder;
                    });
                } else {
                    session.startGif(freshFile(session, ".gif"));
                }
            } finally {
                boolean records = session.recordsGif();
                Platform.runLater(() -> recordingGif.set(records));
            }
        });
    }

    /** The test's transcript comes from replaying the run, which happens beside the game. */
    void saveTest() {
        emulation.finishFrameThen(session -> {
            LoadedCartridge game = session.game();
            Replay recording = session.recording();
            inBackground(
                    "Saving " + session.frame() + " frames as a test…",
                    () -> "Saved the test " + TestRecorder.save(game, recording));
        });
    }

    /** The work returns the news of its success. */
    private void inBackground(String meanwhile, Supplier<String> work) {
        listener.info(meanwhile);
        chores.execute(() -> {
            try {
                listener.info(work.get());
            } catch (UserError e) {
                listener.warning(String.valueOf(e.getMessage()));
            }
        });
    }

    private Path freshFile(Session session, String extension) {
        for (int number = 1; ; number++) {
            Path file = folder.resolve(session.cart().name() + "-" + number + extension);
            if (!Files.exists(file)) {
                return file;
            }
        }
    }
}
