package trece.app.window.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import trece.app.io.UserError;
import trece.app.regress.TestRecorder;
import trece.app.replay.Replay;
import trece.app.run.Game;
import trece.app.run.Session;
import trece.app.window.play.Player;
import trece.app.window.play.Spectator;

/** What a player takes away from a run: screenshots, GIFs and tests. */
final class Keepsakes {
    final BooleanProperty filming = new SimpleBooleanProperty();
    private final Player player;
    private final Spectator spectator;
    private final Path folder;
    private final Executor chores;

    Keepsakes(Player player, Spectator spectator, Venue venue) {
        this.player = player;
        this.spectator = spectator;
        folder = venue.folders().pictures();
        chores = venue.peripherals().chores;
    }

    void screenshot() {
        player.inspect(session -> {
            Path file = freshFile(session, ".png");
            session.screenshot(file);
            spectator.news("Saved " + file);
        });
    }

    void toggleGif() {
        player.betweenFrames(session -> {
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
                Platform.runLater(() -> filming.set(records));
            }
        });
    }

    /** The test's transcript comes from replaying the run, which happens beside the game. */
    void saveTest() {
        player.finishFrameThen(session -> {
            Game game = session.game();
            Replay recording = session.recording();
            inBackground(
                    "Saving " + session.frame() + " frames as a test…",
                    () -> "Saved the test " + TestRecorder.save(game, recording));
        });
    }

    /** The work returns the news of its success. */
    private void inBackground(String meanwhile, Supplier<String> work) {
        spectator.news(meanwhile);
        chores.execute(() -> {
            try {
                spectator.news(work.get());
            } catch (UserError e) {
                spectator.problem(String.valueOf(e.getMessage()));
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
