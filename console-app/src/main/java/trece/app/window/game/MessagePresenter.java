package trece.app.window.game;

import static trece.app.window.theme.Widgets.button;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import trece.app.emulation.EmulationController;
import trece.app.emulation.StepMode;
import trece.vm.host.RuntimeFault;

/** Builds and shows the panels for errors and for the end of a program. */
final class MessagePresenter {
    private final EmulationController emulation;
    private final GameView view;
    private final Overlays overlays;
    private final Optional<Runnable> openDebugger;

    MessagePresenter(EmulationController emulation, GameView view, Overlays overlays, Optional<Runnable> openDebugger) {
        this.emulation = emulation;
        this.view = view;
        this.overlays = overlays;
        this.openDebugger = openDebugger;
    }

    void clear() {
        view.hideBanner();
        overlays.clearMessage();
    }

    void cannotStart(String errors) {
        overlays.showMessage(MessagePanel.ofError("The cartridge cannot start", errors, exitButtons("Try again")));
    }

    /** Shows the errors in a banner, because the previous version keeps running. */
    void cannotRestart(String errors) {
        Button dismiss = button("Dismiss", view::hideBanner);
        dismiss.setFocusTraversable(false);
        view.showBanner(MessagePanel.ofError("Not restarted: the last good version goes on", errors, List.of(dismiss)));
    }

    void runtimeError(RuntimeFault fault, String explanation) {
        overlays.showMessage(MessagePanel.ofError("Runtime error " + fault.number(), explanation, buttonsFor(fault)));
    }

    void failed(String explanation) {
        overlays.showMessage(MessagePanel.ofError("The game cannot go on", explanation, exitButtons("Restart")));
    }

    void programEnded(String message) {
        overlays.showMessage(new MessagePanel("The program has ended", message, exitButtons("Run again")));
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
        return List.of(button(restartText, emulation::restart), button("Quit", emulation::quit));
    }
}
