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
import trece.app.run.RunRequest;
import trece.app.window.debug.Debugger;
import trece.app.window.input.GameInput;
import trece.app.window.input.InputLatch;
import trece.app.window.input.ShortcutKeys;
import trece.app.window.play.Player;
import trece.app.window.play.Stop;
import trece.app.window.play.Stride;
import trece.vm.host.RuntimeFault;

/** A cartridge in the window, from its first frame until the player leaves it. It lives on JavaFX's thread. */
public final class Sitting {
    public final GameView view = new GameView();
    public final StringProperty title = new SimpleStringProperty("");
    public final BooleanProperty debugging = new SimpleBooleanProperty();
    final Venue venue;
    final Player player;
    final Pace pace;
    final Slots slots;
    final Keepsakes keepsakes;
    final Panels panels;
    final Debugger debugger;
    private final ShortcutKeys keys;
    private final boolean watching;
    private boolean hasStarted;
    private boolean isStopped;

    /** {@code closed} gets the exit status, once the game has ended or quit and all its files are written. */
    public Sitting(RunRequest request, Venue venue, IntConsumer closed) {
        this.venue = venue;
        watching = request.watch();
        InputLatch input = new InputLatch();
        Courier courier = new Courier(this, closed);
        KeyActions actions = new KeyActions(this);
        player = new Player(request, input, venue.peripherals(), courier);
        player.start(); // It compiles while the panels are built, and its news waits in JavaFX's queue.
        pace = new Pace(player, view);
        slots = new Slots(player, courier::news);
        keepsakes = new Keepsakes(player, courier, venue);
        panels = new Panels(this, actions::pressed);
        debugger = new Debugger(player, this::proceed, this::toggleDebugger);
        keys = new ShortcutKeys(actions);
        new GameInput(view.screen, input).attach();
    }

    /** The view must be in a window by now. */
    public void takeOver() {
        view.addBadge("● GIF", keepsakes.filming);
        view.screen.requestFocus();
        onChange(debugging, this::layOut);
    }

    public void quit() {
        player.quit();
    }

    /** Sees each key event first. The window calls this, since the view misses those that come while focus moves. */
    public void filter(KeyEvent event) {
        keys.filter(event);
    }

    /** The window will not hear of the keys that are down going up. */
    public void focusLost() {
        keys.releaseAll();
    }

    void started(Program program) {
        if (!hasStarted && !venue.settings().knowsMenu.get()) {
            venue.toasts().news("Press F12 for the menu");
        } else if (hasStarted && watching) {
            venue.toasts().news("Restarted");
        }
        hasStarted = true;
        title.set(program.title());
        venue.settings().remember(program.location());
        pace.paused.set(false);
        keepsakes.filming.set(false);
        debugger.load(program.source(), program.statementLines());
        view.hideBanner();
        panels.started(program);
    }

    void frameShown(int frame) {
        pace.frame.set(frame);
        if (debugging.get()) {
            debugger.frameShown();
        }
    }

    void broken(String errors) {
        if (hasStarted) {
            Button dismiss = button("Dismiss", view::hideBanner);
            dismiss.setFocusTraversable(false);
            view.showBanner(Report.ofTrouble("Not restarted: the last good version goes on", errors, List.of(dismiss)));
        } else {
            panels.report(Report.ofTrouble("The cartridge cannot start", errors, waysOut("Try again")));
        }
    }

    void stopped(Stop stop, String explanation) {
        isStopped = true;
        RuntimeFault fault = stop.fault();
        if (fault == null) {
            panels.closeMenu();
            debugging.set(true);
        }
        debugger.stopped(stop);
        if (fault != null) {
            panels.report(Report.ofTrouble("Runtime error " + fault.number(), explanation, answersTo(fault)));
        }
    }

    private List<Button> answersTo(RuntimeFault fault) {
        Button debug = button("Debug", this::debug);
        Button quit = button("Quit", this::quit);
        if (!fault.canBeIgnored()) {
            return List.of(button("Restart", player::restart), debug, quit);
        }
        Button always = button("Always ignore", () -> {
            player.ignoreFromNowOn(fault.number());
            player.proceed(Stride.RUN);
        });
        return List.of(button("Ignore", () -> player.proceed(Stride.RUN)), always, debug, quit);
    }

    void resumed() {
        isStopped = false;
        debugger.resumed();
        panels.withdrawReport();
    }

    /** A game that is being worked on stays open for its next save. */
    void finished(String message) {
        if (watching || debugging.get()) {
            panels.report(new Report("The program has ended", message, waysOut("Run again")));
        } else {
            if (!message.isBlank()) {
                venue.toasts().news(message);
            }
            quit();
        }
    }

    void failed(String explanation) {
        panels.report(Report.ofTrouble("The game cannot go on", explanation, waysOut("Restart")));
    }

    private List<Button> waysOut(String again) {
        return List.of(button(again, player::restart), button("Quit", this::quit));
    }

    /** Closing the debugger lets the game go on, unless an error still wants its answer. */
    void toggleDebugger() {
        if (!debugging.get() || panels.isShowing()) {
            debug();
        } else {
            debugging.set(false);
            if (!panels.setReportAside(false)) {
                proceed(Stride.RUN);
            }
        }
    }

    /** Opens the debugger where the console is stopped, or else at its next statement. */
    private void debug() {
        if (hasStarted) {
            panels.closeMenu();
            debugging.set(true);
            boolean hasReport = panels.setReportAside(true);
            if (isStopped) {
                debugger.takeFocus();
            } else if (!hasReport) {
                proceed(Stride.STATEMENT);
            }
        }
    }

    private void proceed(Stride stride) {
        player.proceed(stride);
        pace.paused.set(false);
        if (stride == Stride.RUN) {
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
