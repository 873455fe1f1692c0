package trece.app.window.game;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.onChange;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import trece.app.emulation.EmulationController;
import trece.app.emulation.InputLatch;
import trece.app.emulation.StepMode;
import trece.app.emulation.SuspendPoint;
import trece.app.run.RunRequest;
import trece.app.window.debug.DebuggerView;
import trece.app.window.input.GameInput;
import trece.app.window.input.ShortcutFilter;
import trece.vm.host.RuntimeFault;

/** A cartridge in the window, from its first frame until the player leaves it. It lives on JavaFX's thread. */
public final class GameController {
    public final GameView view = new GameView();
    public final StringProperty title = new SimpleStringProperty("");
    public final BooleanProperty debugging = new SimpleBooleanProperty();
    final WindowServices services;
    final EmulationController emulation;
    final PlaybackModel playback;
    final SaveStateSlots slots;
    final CaptureActions captures;
    final Overlays overlays;
    final DebuggerView debugger;
    private final ShortcutFilter keys;
    private final boolean watching;
    private boolean hasStarted;
    private boolean isStopped;

    /** {@code closed} gets the exit status, once the game has ended or quit and all its files are written. */
    public GameController(RunRequest request, WindowServices services, IntConsumer closed) {
        this.services = services;
        watching = request.watch();
        InputLatch input = new InputLatch();
        FxEventBridge events = new FxEventBridge(this, closed);
        ShortcutActions actions = new ShortcutActions(this);
        emulation = new EmulationController(request, input, services.peripherals(), events);
        emulation.start(); // It compiles while the panels are built, and its news waits in JavaFX's queue.
        playback = new PlaybackModel(emulation, view);
        slots = new SaveStateSlots(emulation, events::info);
        captures = new CaptureActions(emulation, events, services);
        overlays = new Overlays(this, actions::pressed);
        debugger = new DebuggerView(emulation, this::proceed, this::toggleDebugger);
        keys = new ShortcutFilter(actions);
        new GameInput(view.screen, input).attach();
    }

    /** The view must be in a window by now. */
    public void takeOver() {
        view.addBadge("● GIF", captures.recordingGif);
        view.screen.requestFocus();
        onChange(debugging, this::layOut);
    }

    public void quit() {
        emulation.quit();
    }

    /** Sees each key event first. The window calls this, since the view misses those that come while focus moves. */
    public void filter(KeyEvent event) {
        keys.filter(event);
    }

    /** The window will not hear of the keys that are down going up. */
    public void focusLost() {
        keys.releaseAll();
    }

    void started(GameInfo info) {
        if (!hasStarted && !services.settings().knowsMenu.get()) {
            services.toasts().news("Press F12 for the menu");
        } else if (hasStarted && watching) {
            services.toasts().news("Restarted");
        }
        hasStarted = true;
        title.set(info.title());
        services.settings().remember(info.location());
        playback.paused.set(false);
        captures.recordingGif.set(false);
        debugger.load(info.source(), info.statementLines());
        view.hideBanner();
        overlays.started(info);
    }

    void frameShown(int frame) {
        playback.frame.set(frame);
        if (debugging.get()) {
            debugger.frameShown();
        }
    }

    void broken(String errors) {
        if (hasStarted) {
            Button dismiss = button("Dismiss", view::hideBanner);
            dismiss.setFocusTraversable(false);
            view.showBanner(
                    MessagePanel.ofError("Not restarted: the last good version goes on", errors, List.of(dismiss)));
        } else {
            overlays.report(MessagePanel.ofError("The cartridge cannot start", errors, waysOut("Try again")));
        }
    }

    void stopped(SuspendPoint stop, String explanation) {
        isStopped = true;
        RuntimeFault fault = stop.fault();
        if (fault == null) {
            overlays.closeMenu();
            debugging.set(true);
        }
        debugger.stopped(stop);
        if (fault != null) {
            overlays.report(MessagePanel.ofError("Runtime error " + fault.number(), explanation, answersTo(fault)));
        }
    }

    private List<Button> answersTo(RuntimeFault fault) {
        Button debug = button("Debug", this::debug);
        Button quit = button("Quit", this::quit);
        if (!fault.canBeIgnored()) {
            return List.of(button("Restart", emulation::restart), debug, quit);
        }
        Button always = button("Always ignore", () -> {
            emulation.ignoreFromNowOn(fault.number());
            emulation.proceed(StepMode.RUN);
        });
        return List.of(button("Ignore", () -> emulation.proceed(StepMode.RUN)), always, debug, quit);
    }

    void resumed() {
        isStopped = false;
        debugger.resumed();
        overlays.withdrawReport();
    }

    /** A game that is being worked on stays open for its next save. */
    void finished(String message) {
        if (watching || debugging.get()) {
            overlays.report(new MessagePanel("The program has ended", message, waysOut("Run again")));
        } else {
            if (!message.isBlank()) {
                services.toasts().news(message);
            }
            quit();
        }
    }

    void failed(String explanation) {
        overlays.report(MessagePanel.ofError("The game cannot go on", explanation, waysOut("Restart")));
    }

    private List<Button> waysOut(String again) {
        return List.of(button(again, emulation::restart), button("Quit", this::quit));
    }

    /** Closing the debugger lets the game go on, unless an error still wants its answer. */
    void toggleDebugger() {
        if (!debugging.get() || overlays.isShowing()) {
            debug();
        } else {
            debugging.set(false);
            if (!overlays.setReportAside(false)) {
                proceed(StepMode.RUN);
            }
        }
    }

    /** Opens the debugger where the console is stopped, or else at its next statement. */
    private void debug() {
        if (hasStarted) {
            overlays.closeMenu();
            debugging.set(true);
            boolean hasReport = overlays.setReportAside(true);
            if (isStopped) {
                debugger.takeFocus();
            } else if (!hasReport) {
                proceed(StepMode.STATEMENT);
            }
        }
    }

    private void proceed(StepMode stepMode) {
        emulation.proceed(stepMode);
        playback.paused.set(false);
        if (stepMode == StepMode.RUN) {
            view.screen.requestFocus();
        }
    }

    private void layOut(boolean withDebugger) {
        if (withDebugger) {
            view.showDebugger(debugger);
        } else {
            view.hideDebugger();
        }
    }
}
