package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import trece.app.emulation.EmulationController;
import trece.app.emulation.StepMode;
import trece.app.emulation.SuspendPoint;
import trece.app.window.debug.DebuggerView;

/** Opens and closes the debugger around a game, and keeps it up to date. */
final class DebuggerPresenter {
    final BooleanProperty open = new SimpleBooleanProperty();

    private final EmulationController emulation;
    private final GameView view;
    private final ModalPanelSwitcher panels;
    private final PlaybackModel playback;
    private final DebuggerView debugger;
    private final boolean enabled;
    private boolean hasProgram;
    private boolean suspended;

    /** A debugger that is not enabled never opens, and lets DEBUG statements pass. */
    DebuggerPresenter(
            EmulationController emulation,
            GameView view,
            ModalPanelSwitcher panels,
            PlaybackModel playback,
            boolean enabled) {
        this.enabled = enabled;
        this.emulation = emulation;
        this.view = view;
        this.panels = panels;
        this.playback = playback;
        debugger = new DebuggerView(emulation, this::resume, this::toggle);
    }

    /** Docks the game in the debugger whenever that is open. Listeners added to {@link #open} earlier run first. */
    void attach() {
        onChange(open, isOpen -> {
            if (isOpen) {
                view.showDebugger(debugger);
            } else {
                view.hideDebugger();
            }
        });
    }

    void started(GameInfo info) {
        hasProgram = true;
        debugger.load(info.source(), info.statementLines());
    }

    void frameShown() {
        if (open.get()) {
            debugger.frameShown();
        }
    }

    /** A breakpoint or a step opens the debugger. A runtime error does not, because it has its own panel. */
    void suspended(SuspendPoint point) {
        suspended = true;
        if (point.fault() == null && !enabled) {
            emulation.resume(StepMode.RUN);
            return;
        }
        if (point.fault() == null) {
            panels.closeMenu();
            open.set(true);
        }
        debugger.suspended(point);
    }

    void resumed() {
        suspended = false;
        debugger.resumed();
    }

    /** Closing the debugger resumes the game, unless an error panel is waiting for an answer. */
    void toggle() {
        if (!open.get() || panels.isShowing()) {
            show();
        } else {
            open.set(false);
            if (!panels.setMessageHidden(false)) {
                resume(StepMode.RUN);
            }
        }
    }

    /** Opens the debugger where the console is suspended, or else at its next statement. */
    void show() {
        if (enabled && hasProgram) {
            panels.closeMenu();
            open.set(true);
            boolean hasMessage = panels.setMessageHidden(true);
            if (suspended) {
                debugger.takeFocus();
            } else if (!hasMessage) {
                resume(StepMode.STATEMENT);
            }
        }
    }

    private void resume(StepMode stepMode) {
        emulation.resume(stepMode);
        playback.paused.set(false);
        if (stepMode == StepMode.RUN) {
            view.screen.requestFocus();
        }
    }
}
