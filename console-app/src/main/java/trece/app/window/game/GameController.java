package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.EmulationController;
import trece.app.emulation.InputLatch;
import trece.app.emulation.SuspendPoint;
import trece.app.run.PlayerMessage;
import trece.app.run.RunRequest;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.app.window.input.PadRouter;
import trece.app.window.input.ShortcutFilter;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.state.StateHistory;
import trece.app.window.theme.Toasts;
import trece.vm.devices.input.MousePosition;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.InputUsage;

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
    private final ModalPanelSwitcher panels;
    private final DebuggerPresenter debugger;
    private final MessagePresenter messages;
    private final InputPresenter input;
    private final SaveStateSlots slots;
    private final GameMenu menu;
    private final ShortcutFilter shortcuts;
    private final String consoleKey;
    private final boolean watching;
    private final Subscription settingsSubscription;
    private boolean continuing;

    /** {@code onClosed} gets the exit status, once the game has ended or quit and all its files are written. */
    public GameController(RunRequest request, WindowServices services, IntConsumer onClosed) {
        settings = services.settings();
        toasts = services.toasts();
        consoleKey = services.keys().consoleKeyName();
        watching = request.watch();
        InputLatch latch = new InputLatch();
        StateHistory history = new StateHistory();
        FxEventBridge bridge = new FxEventBridge(new EventRouter(onClosed), view.screen, history, toasts);
        emulation = new EmulationController(request, latch, services.shared(), bridge);

        playback = new PlaybackModel(emulation);
        captures = new CaptureActions(emulation, bridge, view.screen, services);
        panels = new ModalPanelSwitcher(view, title, playback.inMenu);
        debugger = new DebuggerPresenter(emulation, view, panels, playback, services.authorTools());
        messages = new MessagePresenter(
                emulation,
                view,
                panels,
                services.authorTools() ? Optional.of(debugger::show) : Optional.empty(),
                watching);
        input = new InputPresenter(latch, view, panels, playback, services);
        slots = new SaveStateSlots(emulation, history, toasts, this::stateLoaded);
        ShortcutActions actions =
                new ShortcutActions(emulation, playback, panels, debugger, slots, captures, input, services);
        shortcuts = new ShortcutFilter(actions, services.keys()::shortcutKey);
        menu = new GameMenu(
                panels,
                actions,
                slots,
                input.devices.padBindings,
                emulation,
                () -> messages.askForProgram(true),
                services);
        addBadges();
        onChange(playback.inMenu, open -> settings.set(Setting.KNOWS_MENU, true));
        settingsSubscription = settings.subscribe(
                () -> view.screen.setAppearance(settings.get(Setting.SCALING), settings.get(Setting.FILTER)));
    }

    private void stateLoaded() {
        menu.offerContinue(false);
        panels.closeMenu();
    }

    private void addBadges() {
        view.addBadge("◀◀ REWIND", playback.rewinding);
        view.addBadge("FAST ▶▶", playback.fastForward);
        view.addBadge("", playback.paused)
                .textProperty()
                .bind(playback.frame.when(playback.paused).map(number -> "PAUSED AT FRAME " + number));
        view.addBadge("PAUSED", playback.unfocused.and(playback.paused.not()));
        view.addBadge("● GIF", captures.recordingGif);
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

    public PadRouter.Game padTarget() {
        return input.devices;
    }

    /** Starts the game, from its beginning or from where the player last quit. The view must be in the window. */
    public void start(boolean fromLastQuit) {
        continuing = fromLastQuit;
        if (fromLastQuit) {
            slots.continueLastGame();
        }
        emulation.start();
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

    /** Without the focus the game pauses, unless it is watched or debugged: its author is then in an editor. */
    public void windowFocusChanged(boolean focused) {
        if (!focused) {
            shortcuts.releaseAll();
        }
        playback.unfocused.set(!focused && settings.get(Setting.PAUSE_UNFOCUSED) && !watching && !debugger.open.get());
    }

    private final class EventRouter implements FxEmulationListener {
        private final IntConsumer onClosed;
        private boolean hasStarted;

        EventRouter(IntConsumer onClosed) {
            this.onClosed = onClosed;
        }

        @Override
        public void started(GameInfo info) {
            settings.enterGame(info.folder());
            if (!hasStarted && info.canContinue() && !continuing) {
                menu.offerContinue(true);
                toasts.info("To continue where you quit, press " + consoleKey + " for the menu");
            } else if (!hasStarted && !settings.get(Setting.KNOWS_MENU)) {
                toasts.info("Press " + consoleKey + " for the menu");
            } else if (hasStarted && watching) {
                toasts.info("Restarted");
            }
            hasStarted = true;
            title.set(info.title());
            settings.addRecent(info.location());
            playback.paused.set(false);
            captures.recordingGif.set(false);
            debugger.started(info);
            menu.showModules(info);
            messages.clear();
        }

        @Override
        public void frameShown(int frame) {
            playback.frame.set(frame);
            debugger.frameShown();
        }

        @Override
        public void choicesChanged(List<Candidate> programs, boolean hasRemembered) {
            messages.setPrograms(programs);
            menu.offerChoices(programs.size() > 1, hasRemembered);
        }

        @Override
        public void programNeeded() {
            messages.askForProgram(hasStarted);
        }

        @Override
        public void loadFailed(PlayerMessage error) {
            if (hasStarted) {
                messages.cannotRestart(error);
            } else {
                messages.cannotStart(error);
            }
        }

        @Override
        public void suspended(SuspendPoint point, @Nullable PlayerMessage error) {
            debugger.suspended(point);
            RuntimeFault fault = point.fault();
            if (fault != null && error != null) {
                messages.runtimeError(fault, error);
            }
        }

        @Override
        public void resumed() {
            debugger.resumed();
            panels.clearMessage();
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
        public void failed(PlayerMessage error) {
            messages.failed(error);
        }

        @Override
        public void inputUsageChanged(InputUsage usage) {
            input.devices.padBindings.usage.set(usage);
        }

        @Override
        public void mouseModeChanged(boolean relative, MousePosition position) {
            input.devices.setRelativeMouse(relative, position);
        }

        @Override
        public void closed(int exitStatus) {
            settingsSubscription.unsubscribe();
            input.devices.detach();
            settings.leaveGame();
            onClosed.accept(exitStatus);
        }
    }
}
