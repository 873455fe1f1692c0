package trece.app.window.game;

import java.util.function.IntConsumer;
import javafx.application.Platform;
import trece.app.capture.FrameCopy;
import trece.app.emulation.EmulationListener;
import trece.app.emulation.SuspendPoint;
import trece.app.emulation.ThumbnailPicker;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.RunOutputFactory;
import trece.app.run.Session;
import trece.app.window.launcher.CartridgeEntry;

/** Carries what happens on the console's thread over to JavaFX's. */
final class FxEventBridge implements EmulationListener {
    private final GameController game;
    private final IntConsumer closed;
    private final ThumbnailPicker thumbnail = new ThumbnailPicker();
    private String location = "";

    FxEventBridge(GameController game, IntConsumer closed) {
        this.game = game;
        this.closed = closed;
    }

    @Override
    public void started(Session session) {
        GameInfo info = GameInfo.of(session);
        location = info.location();
        Platform.runLater(() -> game.started(info));
    }

    @Override
    public void present(Session session) {
        int frame = session.frame();
        game.view.screen.present(session.picture());
        thumbnail.consider(session.picture(), frame);
        Platform.runLater(() -> game.frameShown(frame));
    }

    @Override
    public void broken(String errors) {
        Terminal.standard().printError(errors);
        Platform.runLater(() -> game.broken(errors));
    }

    @Override
    public void stopped(SuspendPoint stop, String explanation) {
        Platform.runLater(() -> game.stopped(stop, explanation));
    }

    @Override
    public void resumed() {
        Platform.runLater(game::resumed);
    }

    @Override
    public void finished(String message) {
        if (!message.isEmpty()) {
            Terminal.standard().printError(message);
        }
        Platform.runLater(() -> game.finished(message));
    }

    @Override
    public void failed(String explanation) {
        Terminal.standard().printError(explanation);
        Platform.runLater(() -> game.failed(explanation));
    }

    @Override
    public void info(String message) {
        Platform.runLater(() -> game.services.toasts().news(message));
    }

    @Override
    public void warning(String message) {
        Platform.runLater(() -> game.services.toasts().problem(message));
    }

    @Override
    public void closed(int exitStatus) {
        thumbnail.best().ifPresent(this::keepForLauncher);
        Platform.runLater(() -> closed.accept(exitStatus));
    }

    private void keepForLauncher(FrameCopy picture) {
        try {
            OutputFileWriter.write(
                    CartridgeEntry.portraitFile(location, game.services.folders()), RunOutputFactory.png(picture));
        } catch (UserError onlyDecoration) {
            Log.cause(onlyDecoration);
        }
    }
}
