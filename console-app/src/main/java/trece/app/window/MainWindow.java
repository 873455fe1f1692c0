package trece.app.window;

import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.onChange;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.SharedAudioAndThreads;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.platform.audio.AudioOutput;
import trece.app.platform.keyboard.NativeKeyboard;
import trece.app.platform.pad.GamepadPoller;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.ProgramChoices;
import trece.app.storage.library.GameFinder;
import trece.app.window.game.GameController;
import trece.app.window.game.WindowServices;
import trece.app.window.input.KeyIdentifier;
import trece.app.window.input.PadRouter;
import trece.app.window.launcher.GameLibrary;
import trece.app.window.launcher.LauncherView;
import trece.app.window.screen.FxImages;
import trece.app.window.screen.ScreenView;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Logo;
import trece.app.window.theme.Theme;
import trece.app.window.theme.Toasts;

/** The main window. It shows the launcher or one game, and switches between them. */
final class MainWindow {
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    private final Stage stage = new Stage();
    private final Toasts toasts = new Toasts();
    private final StackPane root = new StackPane(new Region(), toasts);
    private final NativeKeyboard keyboard = NativeKeyboard.open();
    private final WindowEdition edition;
    private final CompletableFuture<Integer> exitStatus;
    private final Settings settings;
    private final WindowSizer sizer;
    private final WindowServices services;
    private final GameLibrary library;
    private final PadRouter pads;
    private final GamepadPoller padPoller;

    /** Delays writing the settings until they stop changing, because a held key changes one many times a second. */
    private final PauseTransition saveDelay = new PauseTransition(Duration.millis(400));

    private @Nullable GameController game;
    private int gamesStarted;
    private boolean hasLauncher;
    private boolean closing;

    MainWindow(WindowEdition edition, UserFolders folders, CompletableFuture<Integer> exitStatus) {
        this.edition = edition;
        this.exitStatus = exitStatus;
        settings = new Settings(folders.settings(), this::warn);
        sizer = new WindowSizer(stage, settings);
        KeyIdentifier keys = new KeyIdentifier(
                keyboard,
                System.getProperty("os.name").startsWith("Mac"),
                () -> settings.get(Setting.KEYS_BY_POSITION));
        services = new WindowServices(
                folders,
                settings,
                new SharedAudioAndThreads(Terminal.standard()::warn),
                keys,
                toasts,
                !edition.exported());
        library = new GameLibrary(settings, folders, toasts);
        stage.setScene(sizer.createScene(root));
        pads = new PadRouter(stage.getScene());
        padPoller = GamepadPoller.start(
                states -> Platform.runLater(() -> pads.padsChanged(states)), Terminal.standard()::warn);
    }

    void startAtLauncher() {
        hasLauncher = true;
        open();
        showLauncher("");
    }

    /** Waits for the gamepads, because many games look for a joystick only in their first frame. */
    void startWith(RunRequest request) {
        open();
        Runnable start = () -> {
            if (stage.isShowing() && game == null) {
                play(request, false);
            }
        };
        var unused = padPoller
                .firstPoll()
                .thenRunAsync(start, Platform::runLater)
                .exceptionally(failure -> {
                    exitStatus.completeExceptionally(failure);
                    return null;
                });
    }

    private void open() {
        Scene scene = stage.getScene();
        Theme.apply(scene);
        if (!edition.exported()) {
            acceptDrops(scene);
        }
        onChange(scene.focusOwnerProperty(), MainWindow::ensureSkin);
        scene.addEventFilter(KeyEvent.ANY, this::filterKey);
        stage.setTitle(edition.name());
        stage.setMinWidth(ScreenView.BOOT_MODE.getWidth());
        stage.setMinHeight(ScreenView.BOOT_MODE.getHeight());
        stage.getIcons().add(edition.icon().flatMap(FxImages::ofPng).orElseGet(Logo::icon));
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH); // Esc belongs to the game.
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        onChange(stage.focusedProperty(), focused -> {
            if (game != null) {
                game.windowFocusChanged(focused);
            }
        });
        stage.show();
        bindSettings();
    }

    private void filterKey(KeyEvent event) {
        if (game != null) {
            game.filterKey(event);
        } else if (event.getEventType().equals(KeyEvent.KEY_PRESSED)
                && (event.getCode() == KeyCode.F11 || (event.getCode() == KeyCode.ENTER && event.isAltDown()))) {
            event.consume();
            settings.toggle(Setting.FULL_SCREEN);
        }
    }

    /** A new control ignores keys until it has a skin, which JavaFX would create only at the next pulse. */
    private static void ensureSkin(@Nullable Node focused) {
        if (focused instanceof Control control && control.getSkin() == null) {
            control.applyCss();
        }
    }

    private void bindSettings() {
        saveDelay.setOnFinished(event -> settings.save());
        onChange(stage.fullScreenProperty(), full -> {
            if (stage.isShowing()) {
                settings.set(Setting.FULL_SCREEN, full);
            }
        });
        var unused = settings.subscribe(() -> {
            AudioOutput speaker = services.shared().speaker;
            speaker.setVolume((double) settings.get(Setting.VOLUME) / Setting.MAX_VOLUME);
            speaker.setMuted(settings.get(Setting.MUTED));
            stage.setFullScreen(settings.get(Setting.FULL_SCREEN));
            saveDelay.playFromStart();
        });
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                content().pseudoClassStateChanged(DROPPING, true);
            }
        });
        scene.setOnDragExited(event -> content().pseudoClassStateChanged(DROPPING, false));
        scene.setOnDragDropped(this::dropped);
    }

    private void dropped(DragEvent event) {
        event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> openDropped(file.toPath()));
        event.setDropCompleted(true);
    }

    /** A folder of games that is dropped on the launcher joins the library. Anything else is played. */
    private void openDropped(Path dropped) {
        if (game == null && GameFinder.isCollection(dropped)) {
            library.addFolder(dropped);
        } else {
            openAndPlay(dropped.toString(), false);
        }
    }

    private void showLauncher(String chosen) {
        LauncherView launcher = new LauncherView(library, this::openAndPlay);
        root.getChildren().set(0, launcher);
        stage.setTitle(edition.name());
        launcher.open(chosen);
    }

    private void openAndPlay(String location, boolean fromLastQuit) {
        try (CartridgeFiles cart = new ProgramChoices(services.folders()).open(location)) {
            play(RunRequest.windowed(cart.location(), services.folders()), fromLastQuit);
        } catch (UserError e) {
            toasts.warning(String.valueOf(e.getMessage()));
        }
    }

    private void play(RunRequest request, boolean fromLastQuit) {
        if (game != null) {
            game.quit();
        }
        int number = ++gamesStarted;
        GameController next = new GameController(request, services, status -> {
            if (number == gamesStarted) {
                gameClosed(request, status);
            }
        });
        game = next;
        root.getChildren().set(0, next.view());
        observe(next.debuggingProperty(), sizer::setDebugging);
        onChange(next.titleProperty(), title -> stage.setTitle(edition.titleWhilePlaying(title)));
        pads.setGame(next.padTarget());
        next.start(fromLastQuit);
    }

    private void gameClosed(RunRequest request, int status) {
        game = null;
        pads.setGame(null);
        if (hasLauncher && !closing) {
            sizer.setDebugging(false);
            showLauncher(request.cart());
        } else {
            close(hasLauncher ? 0 : status);
        }
    }

    /** Lets the game finish writing its files. A second request closes at once, in case a trusted module hangs. */
    private void requestClose() {
        if (game == null) {
            close(0);
        } else if (closing) {
            exitStatus.complete(1);
        } else {
            closing = true;
            game.quit();
        }
    }

    private void close(int status) {
        sizer.rememberSize();
        settings.save();
        stage.hide();
        saveDelay.stop();
        keyboard.close();
        library.close();
        var unused = CompletableFuture.allOf(services.shared().close(), padPoller.stop())
                .whenComplete((nothing, failure) -> exitStatus.complete(status));
    }

    private Node content() {
        return root.getChildren().get(0);
    }

    private void warn(String message) {
        Terminal.standard().warn(message);
        toasts.warning(message);
    }
}
