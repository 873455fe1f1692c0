package trece.app.window.game;

import java.util.function.IntConsumer;
import javafx.application.Platform;
import trece.app.io.AtomicFiles;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.picture.Still;
import trece.app.run.Captures;
import trece.app.run.Session;
import trece.app.window.launcher.Listing;
import trece.app.window.play.Portrait;
import trece.app.window.play.Spectator;
import trece.app.window.play.Stop;

/** Carries what happens on the console's thread over to JavaFX's. */
final class Courier implements Spectator {
    private final Sitting game;
    private final IntConsumer closed;
    private final Portrait portrait = new Portrait();
    private String location = "";

    Courier(Sitting game, IntConsumer closed) {
        this.game = game;
        this.closed = closed;
    }

    @Override
    public void started(Session session) {
        Program program = Program.of(session);
        location = program.location();
        Platform.runLater(() -> game.started(program));
    }

    @Override
    public void present(Session session) {
        int frame = session.frame();
        game.view.screen.present(session.picture());
        portrait.consider(session.picture(), frame);
        Platform.runLater(() -> game.frameShown(frame));
    }

    @Override
    public void broken(String errors) {
        Terminal.standard().complain(errors);
        Platform.runLater(() -> game.broken(errors));
    }

    @Override
    public void stopped(Stop stop, String explanation) {
        Platform.runLater(() -> game.stopped(stop, explanation));
    }

    @Override
    public void resumed() {
        Platform.runLater(game::resumed);
    }

    @Override
    public void finished(String message) {
        if (!message.isEmpty()) {
            Terminal.standard().complain(message);
        }
        Platform.runLater(() -> game.finished(message));
    }

    @Override
    public void failed(String explanation) {
        Terminal.standard().complain(explanation);
        Platform.runLater(() -> game.failed(explanation));
    }

    @Override
    public void news(String message) {
        Platform.runLater(() -> game.venue.toasts().news(message));
    }

    @Override
    public void problem(String message) {
        Platform.runLater(() -> game.venue.toasts().problem(message));
    }

    @Override
    public void closed(int exitStatus) {
        portrait.best().ifPresent(this::keepForLauncher);
        Platform.runLater(() -> closed.accept(exitStatus));
    }

    private void keepForLauncher(Still picture) {
        try {
            AtomicFiles.write(Listing.portraitFile(location, game.venue.folders()), Captures.png(picture));
        } catch (UserError onlyDecoration) {
            Log.cause(onlyDecoration);
        }
    }
}
