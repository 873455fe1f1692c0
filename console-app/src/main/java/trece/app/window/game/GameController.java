package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.KeyEvent;
import trece.app.emulation.EmulationController;
import trece.app.emulation.InputLatch;
import trece.app.emulation.SuspendPoint;
import trece.app.run.RunRequest;
import trece.app.window.input.GameInput;
import trece.app.window.input.Shortcut;
import trece.app.window.input.ShortcutFilter;
import trece.app.window.menu.KeysPage;
import trece.app.window.menu.MenuPage;
import trece.app.window.menu.ModulesPage;
import trece.app.window.menu.OptionsPage;
import trece.app.window.menu.PauseMenu;
import trece.app.window.menu.SlotsPage;
import trece.app.window.settings.Settings;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.theme.Toasts;
import trece.vm.host.RuntimeFault;

/**
 * One game in the window, from its start until the player leaves it. It wires the game's parts together and routes the
 * emulation's events to them; no part refers back to it. Use it on the JavaFX thread.
 */
public final class GameController {
    private final GameView view = new GameView();
    private final StringProperty title = new SimpleStringProperty("");
    private final Settings settings;
    private final Toasts toasts;
    private final EmulationController emulation;
    private final PlaybackModel playback;
    private final CaptureActions captures;
    private final Overlays overlays;
    private final DebuggerPresenter debugger;
    private final MessagePresenter messages;
    private final ModulesPage modulesPage;
    private final ShortcutFilter shortcuts;

    /** {@code onClosed} gets the exit status, once the game has ended or quit and all its files are written. */
    public GameController(RunRequest request, WindowServices services, IntConsumer onClosed) {
        settings = services.settings();
        toasts = services.toasts();
        InputLatch input = new InputLatch();
        FxEventBridge bridge =
                new FxEventBridge(new EventRouter(request.watch(), onClosed), view.screen, toasts, services.folders());
        emulation = new EmulationController(request, input, services.peripherals(), bridge);
        emulation.start(); // The cartridge compiles while the panels are built. Its events wait in JavaFX's queue.

        playback = new PlaybackModel(emulation);
        captures = new CaptureActions(
                emulation, bridge, services.folders().pictures(), services.peripherals().backgroundExecutor);
        overlays = new Overlays(view, title, playback.inMenu);
        debugger = new DebuggerPresenter(emulation, view, overlays, playback);
        messages = new MessagePresenter(emulation, view, overlays, debugger::show);
        SaveStateSlots slots = new SaveStateSlots(emulation, bridge::info);
        ShortcutActions actions =
                new ShortcutActions(emulation, playback, overlays, debugger, slots, captures, settings, toasts);
        shortcuts = new ShortcutFilter(actions);
        modulesPage = new ModulesPage(this::restartWith);
        fillMenu(overlays.menu, actions, slots);
        addBadges();
        new GameInput(view.screen, input).attach();
        onChange(playback.inMenu, open -> settings.knowsMenu.set(true));
    }

    private void fillMenu(PauseMenu menu, ShortcutActions actions, SaveStateSlots slots) {
        menu.setPage(MenuPage.KEYS, new KeysPage(actions::pressed));
        menu.setPage(MenuPage.SLOTS, new SlotsPage(slots, actions::pressed));
        menu.setPage(MenuPage.MODULES, modulesPage);
        menu.setPage(MenuPage.OPTIONS, new OptionsPage(settings));
        menu.addAction("Resume", MenuPage.KEYS, actions::resume);
        menu.addPageEntry("Save slots", MenuPage.SLOTS);
        menu.addPageEntry("Modules", MenuPage.MODULES);
        menu.addPageEntry("Options", MenuPage.OPTIONS);
        menu.addAction("Debugger", MenuPage.KEYS, () -> actions.pressed(Shortcut.DEBUGGER));
        menu.addAction("Reset", MenuPage.KEYS, () -> actions.pressed(Shortcut.RESET));
        menu.addAction("Quit", MenuPage.KEYS, () -> actions.pressed(Shortcut.QUIT));
    }

    private void addBadges() {
        view.addBadge("◀◀ REWIND", playback.rewinding);
        view.addBadge("FAST ▶▶", playback.fastForward);
        view.addBadge("", playback.paused)
                .textProperty()
                .bind(playback.frame.when(playback.paused).map(number -> "PAUSED AT FRAME " + number));
        view.addBadge("● GIF", captures.recordingGif);
    }

    private void restartWith(List<String> modules) {
        emulation.restartWith(modules);
        overlays.closeMenu();
    }

    public GameView view() {
        return view;
    }

    public ReadOnlyStringProperty titleProperty() {
        return title;
    }

    public ReadOnlyBooleanProperty debuggingProperty() {
        return debugger.open;
    }

    /** Gives the game the keyboard. Call it once the view is in the window. */
    public void activate() {
        view.screen.requestFocus();
        debugger.attach();
    }

    public void quit() {
        emulation.quit();
    }

    /** Consumes shortcut keys. The scene must call this, because the view misses events while the focus moves. */
    public void filterKey(KeyEvent event) {
        shortcuts.filter(event);
    }

    public void focusLost() {
        shortcuts.releaseAll();
    }

    private final class EventRouter implements GameEvents {
        private final boolean watching;
        private final IntConsumer onClosed;
        private boolean hasStarted;

        EventRouter(boolean watching, IntConsumer onClosed) {
            this.watching = watching;
            this.onClosed = onClosed;
        }

        @Override
        public void started(GameInfo info) {
            if (!hasStarted && !settings.knowsMenu.get()) {
                toasts.info("Press F12 for the menu");
            } else if (hasStarted && watching) {
                toasts.info("Restarted");
            }
            hasStarted = true;
            title.set(info.title());
            settings.addRecent(info.location());
            playback.paused.set(false);
            captures.recordingGif.set(false);
            debugger.started(info);
            modulesPage.show(info.modules(), info.addedModules());
            messages.clear();
        }

        @Override
        public void frameShown(int frame) {
            playback.frame.set(frame);
            debugger.frameShown();
        }

        @Override
        public void loadFailed(String errors) {
            if (hasStarted) {
                messages.cannotRestart(errors);
            } else {
                messages.cannotStart(errors);
            }
        }

        @Override
        public void suspended(SuspendPoint point, String explanation) {
            debugger.suspended(point);
            RuntimeFault fault = point.fault();
            if (fault != null) {
                messages.runtimeError(fault, explanation);
            }
        }

        @Override
        public void resumed() {
            debugger.resumed();
            overlays.clearMessage();
        }

        /** A game that is watched or debugged stays open when it ends. */
        @Override
        public void finished(String message) {
            if (watching || debugger.open.get()) {
                messages.programEnded(message);
            } else {
                if (!message.isBlank()) {
                    toasts.info(message);
                }
                quit();
            }
        }

        @Override
        public void failed(String explanation) {
            messages.failed(explanation);
        }

        @Override
        public void closed(int exitStatus) {
            onClosed.accept(exitStatus);
        }
    }
}
