package trece.app.window.game;

import static trece.app.window.theme.Widgets.button;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import trece.app.emulation.EmulationController;
import trece.app.emulation.StepMode;
import trece.app.run.PlayerMessage;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.host.RuntimeFault;

/** Builds and shows the panels for errors and for the end of a program. */
final class MessagePresenter {
    private final EmulationController emulation;
    private final GameView view;
    private final ModalPanelSwitcher panels;
    private final Optional<Runnable> openDebugger;

    /** Whether the user is the game's author, who wants an error's details at once. */
    private final boolean watching;

    private List<Candidate> programs = List.of();

    MessagePresenter(
            EmulationController emulation,
            GameView view,
            ModalPanelSwitcher panels,
            Optional<Runnable> openDebugger,
            boolean watching) {
        this.watching = watching;
        this.emulation = emulation;
        this.view = view;
        this.panels = panels;
        this.openDebugger = openDebugger;
    }

    void clear() {
        view.hideBanner();
        panels.clearMessage();
    }

    void setPrograms(List<Candidate> candidates) {
        programs = candidates;
    }

    void askForProgram(boolean gameIsRunning) {
        Button exit = gameIsRunning ? button("Cancel", panels::clearMessage) : button("Quit", emulation::quit);
        panels.showMessage(ProgramPanel.of(
                programs,
                program -> {
                    panels.clearMessage();
                    emulation.playProgram(program);
                },
                exit));
    }

    void cannotStart(PlayerMessage error) {
        panels.showMessage(MessagePanel.ofError(error, watching, exitButtons("Try again")));
    }

    /** Shows the errors in a banner, because the previous version keeps running. */
    void cannotRestart(PlayerMessage error) {
        Button dismiss = button("Dismiss", view::hideBanner);
        dismiss.setFocusTraversable(false);
        view.showBanner(MessagePanel.ofReport(
                "Not restarted: the last good version goes on", error.report(), List.of(dismiss)));
    }

    void runtimeError(RuntimeFault fault, PlayerMessage error) {
        panels.showMessage(MessagePanel.ofError(error, watching, buttonsFor(fault)));
    }

    void failed(PlayerMessage error) {
        panels.showMessage(MessagePanel.ofError(error, watching, exitButtons("Restart")));
    }

    void programEnded(String message) {
        panels.showMessage(new MessagePanel("The program has ended", message, exitButtons("Run again")));
    }

    private List<Button> buttonsFor(RuntimeFault fault) {
        Button debug = button("Debug", () -> openDebugger.ifPresent(Runnable::run));
        debug.setVisible(openDebugger.isPresent());
        debug.setManaged(openDebugger.isPresent());
        Button quit = button("Quit", emulation::quit);
        if (!fault.canBeIgnored()) {
            return List.of(button("Restart", emulation::restart), debug, quit);
        }
        Button always = button("Always ignore", () -> {
            emulation.alwaysIgnore(fault.number());
            emulation.resume(StepMode.RUN);
        });
        return List.of(button("Ignore", () -> emulation.resume(StepMode.RUN)), always, debug, quit);
    }

    private List<Button> exitButtons(String restartText) {
        Button other = button("Other program", () -> askForProgram(false));
        other.setVisible(programs.size() > 1);
        other.setManaged(programs.size() > 1);
        return List.of(button(restartText, emulation::restart), other, button("Quit", emulation::quit));
    }
}
