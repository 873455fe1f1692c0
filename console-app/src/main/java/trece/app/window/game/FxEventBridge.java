package trece.app.window.game;

import javafx.application.Platform;
import trece.app.capture.FrameCopy;
import trece.app.emulation.EmulationListener;
import trece.app.emulation.SuspendPoint;
import trece.app.emulation.ThumbnailPicker;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.run.RunOutputFactory;
import trece.app.run.Session;
import trece.app.window.launcher.CartridgeEntry;
import trece.app.window.screen.ScreenView;
import trece.app.window.theme.Toasts;

/** Passes the emulation thread's events to the JavaFX thread. It also prints errors, and saves the game's thumbnail. */
final class FxEventBridge implements EmulationListener {
    private final GameEvents events;
    private final ScreenView screen;
    private final Toasts toasts;
    private final UserFolders folders;
    private final ThumbnailPicker thumbnail = new ThumbnailPicker();
    private String location = "";

    FxEventBridge(GameEvents events, ScreenView screen, Toasts toasts, UserFolders folders) {
        this.events = events;
        this.screen = screen;
        this.toasts = toasts;
        this.folders = folders;
    }

    @Override
    public void started(Session session) {
        GameInfo info = GameInfo.of(session);
        location = info.location();
        Platform.runLater(() -> events.started(info));
    }

    @Override
    public void frameReady(Session session) {
        int frame = session.frame();
        screen.present(session.picture());
        thumbnail.consider(session.picture(), frame);
        Platform.runLater(() -> events.frameShown(frame));
    }

    @Override
    public void loadFailed(String errors) {
        Terminal.standard().printError(errors);
        Platform.runLater(() -> events.loadFailed(errors));
    }

    @Override
    public void suspended(SuspendPoint point, String explanation) {
        Platform.runLater(() -> events.suspended(point, explanation));
    }

    @Override
    public void resumed() {
        Platform.runLater(events::resumed);
    }

    @Override
    public void finished(String message) {
        if (!message.isEmpty()) {
            Terminal.standard().printError(message);
        }
        Platform.runLater(() -> events.finished(message));
    }

    @Override
    public void failed(String explanation) {
        Terminal.standard().printError(explanation);
        Platform.runLater(() -> events.failed(explanation));
    }

    @Override
    public void info(String message) {
        Platform.runLater(() -> toasts.info(message));
    }

    @Override
    public void warning(String message) {
        Platform.runLater(() -> toasts.warning(message));
    }

    @Override
    public void closed(int exitStatus) {
        thumbnail.best().ifPresent(this::saveThumbnail);
        Platform.runLater(() -> events.closed(exitStatus));
    }

    private void saveThumbnail(FrameCopy picture) {
        try {
            OutputFileWriter.write(CartridgeEntry.thumbnailFile(location, folders), RunOutputFactory.png(picture));
        } catch (UserError notWorthAWarning) {
            Log.exception(notWorthAWarning);
        }
    }
}
