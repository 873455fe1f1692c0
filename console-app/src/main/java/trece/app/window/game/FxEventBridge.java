package trece.app.window.game;

import java.time.Instant;
import java.util.List;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.EmulationListener;
import trece.app.emulation.SuspendPoint;
import trece.app.emulation.ThumbnailPicker;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.PlayerMessage;
import trece.app.run.RunOutputFactory;
import trece.app.run.Session;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.app.storage.library.PlayRecord;
import trece.app.window.screen.ScreenView;
import trece.app.window.state.ContinueState;
import trece.app.window.state.StateHistory;
import trece.app.window.theme.Toasts;
import trece.vm.devices.input.MousePosition;
import trece.vm.inspect.InputUsage;

/**
 * Passes the emulation thread's events to the JavaFX thread. Before that it prints errors, and saves what must outlast
 * a session: the thumbnail, and the states for Continue and Undo.
 */
final class FxEventBridge implements EmulationListener {
    private final FxEmulationListener events;
    private final ScreenView screen;
    private final StateHistory history;
    private final Toasts toasts;
    private final ThumbnailPicker thumbnail = new ThumbnailPicker();
    private @Nullable PlayRecord playRecord;

    FxEventBridge(FxEmulationListener events, ScreenView screen, StateHistory history, Toasts toasts) {
        this.history = history;
        this.events = events;
        this.screen = screen;
        this.toasts = toasts;
    }

    @Override
    public void started(Session session) {
        GameInfo info = GameInfo.of(session);
        playRecord = new PlayRecord(info.folder());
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
    public void choicesChanged(List<Candidate> programs, boolean hasRemembered) {
        Platform.runLater(() -> events.choicesChanged(programs, hasRemembered));
    }

    @Override
    public void programNeeded() {
        Platform.runLater(events::programNeeded);
    }

    @Override
    public void loadFailed(PlayerMessage error) {
        Terminal.standard().printError(error.report());
        Platform.runLater(() -> events.loadFailed(error));
    }

    @Override
    public void suspended(SuspendPoint point, @Nullable PlayerMessage error) {
        if (error != null) {
            Terminal.standard().printError(error.report());
        }
        Platform.runLater(() -> events.suspended(point, error));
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
    public void failed(PlayerMessage error) {
        Terminal.standard().printError(error.report());
        Platform.runLater(() -> events.failed(error));
    }

    @Override
    public void inputUsageChanged(InputUsage usage) {
        Platform.runLater(() -> events.inputUsageChanged(usage));
    }

    @Override
    public void mouseModeChanged(boolean relative, MousePosition position) {
        Platform.runLater(() -> events.mouseModeChanged(relative, position));
    }

    @Override
    public void restarting(Session session) {
        history.beforeRestart(session);
    }

    @Override
    public void quitting(Session session, boolean played) {
        try {
            ContinueState.update(session, played);
        } catch (UserError e) {
            String message = "this game cannot be continued: " + e.getMessage();
            Terminal.standard().warn(message);
            warning(message);
        }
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
        if (playRecord != null) {
            update(playRecord);
        }
        Platform.runLater(() -> events.closed(exitStatus));
    }

    private void update(PlayRecord record) {
        try {
            record.markPlayed(Instant.now());
            thumbnail
                    .best()
                    .ifPresent(picture -> OutputFileWriter.write(record.thumbnail(), RunOutputFactory.png(picture)));
        } catch (UserError notWorthAWarning) {
            Log.exception(notWorthAWarning);
        }
    }
}
