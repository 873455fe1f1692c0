package trece.app.window;

import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.onChange;

import java.util.concurrent.CompletableFuture;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.Peripherals;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.window.game.GameController;
import trece.app.window.game.WindowServices;
import trece.app.window.launcher.LauncherView;
import trece.app.window.screen.ScreenView;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsFile;
import trece.app.window.theme.Logo;
import trece.app.window.theme.Theme;
import trece.app.window.theme.Toasts;

/** The main window. It shows the launcher or one game, and switches between them. */
final class MainWindow {
    private static final String NAME = "Trece";
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    private final Stage stage = new Stage();
    private final Toasts toasts = new Toasts();
    private final StackPane root = new StackPane(new Region(), toasts);
    private final WindowSizer sizer = new WindowSizer(stage);
    private final CompletableFuture<Integer> exitStatus;
    private final SettingsFile settingsFile;
    private final Settings settings;
    private final WindowServices services;

    /** Delays writing the settings until they stop changing, because a slider changes one many times a second. */
    private final PauseTransition saveDelay = new PauseTransition(Duration.millis(400));

    private @Nullable GameController game;
    private int gamesStarted;
    private boolean hasLauncher;
    private boolean closing;

    MainWindow(UserFolders folders, CompletableFuture<Integer> exitStatus) {
        this.exitStatus = exitStatus;
        settingsFile = new SettingsFile(folders.settings().resolve("settings.txt"), this::warn);
        settings = settingsFile.load();
        Peripherals peripherals = new Peripherals(Terminal.standard()::warn);
        services = new WindowServices(folders, settings, peripherals, toasts);
    }

    void startAtLauncher() {
        hasLauncher = true;
        open(WindowSizer.DEFAULT);
        showLauncher("");
    }

    void startWith(RunRequest request) {
        open(sizer.sizeFor(ScreenView.BOOT_MODE, settings.scaling()));
        play(request);
    }

    private void open(Dimension2D firstSize) {
        Scene scene = sizer.firstScene(root, firstSize);
        Theme.apply(scene);
        acceptDrops(scene);
        onChange(scene.focusOwnerProperty(), MainWindow::ensureSkin);
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (game != null) {
                game.filterKey(event);
            }
        });
        stage.setScene(scene);
        stage.setTitle(NAME);
        stage.setMinWidth(ScreenView.BOOT_MODE.getWidth());
        stage.setMinHeight(ScreenView.BOOT_MODE.getHeight());
        stage.getIcons().add(Logo.icon());
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH); // Esc belongs to the game.
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        onChange(stage.focusedProperty(), focused -> {
            if (game != null && !focused) {
                game.focusLost();
            }
        });
        stage.show();
        bindSettings();
    }

    /** A new control ignores keys until it has a skin, which JavaFX would create only at the next pulse. */
    private static void ensureSkin(@Nullable Node focused) {
        if (focused instanceof Control control && control.getSkin() == null) {
            control.applyCss();
        }
    }

    private void bindSettings() {
        Peripherals devices = services.peripherals();
        observe(settings.volume, volume -> devices.speaker.setVolume(volume.doubleValue() / Settings.MAX_VOLUME));
        observe(settings.muted, devices.speaker::setMuted);
        observe(settings.padAsKeys, devices.gamepads::setPressesArrows);
        observe(settings.fullScreen, stage::setFullScreen);
        onChange(stage.fullScreenProperty(), settings.fullScreen::set);
        onChange(settings.fourByThree, stretched -> fitGame());
        saveDelay.setOnFinished(event -> settingsFile.save(settings));
        settings.onChange(saveDelay::playFromStart);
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
        event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> openAndPlay(file.getPath()));
        event.setDropCompleted(true);
    }

    private void showLauncher(String chosen) {
        LauncherView launcher = new LauncherView(settings, services.folders(), this::openAndPlay);
        root.getChildren().set(0, launcher);
        stage.setTitle(NAME);
        sizer.resizeUnlessUserDid(WindowSizer.DEFAULT);
        launcher.open(chosen);
    }

    private void openAndPlay(String location) {
        try (CartridgeFiles cart = CartridgeFiles.open(location)) {
            play(RunRequest.windowed(cart.location(), services.folders()));
        } catch (UserError e) {
            toasts.warning(String.valueOf(e.getMessage()));
        }
    }

    private void play(RunRequest request) {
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
        onChange(next.view().modeProperty(), mode -> fitGame());
        onChange(next.debuggingProperty(), debugging -> fitGame());
        onChange(next.titleProperty(), title -> stage.setTitle(title + " – " + NAME));
        fitGame();
        next.activate();
    }

    private void fitGame() {
        if (game != null) {
            Dimension2D mode = game.view().modeProperty().get();
            game.view().setScaling(settings.scaling());
            sizer.resizeUnlessUserDid(
                    game.debuggingProperty().get() ? WindowSizer.DEBUGGER : sizer.sizeFor(mode, settings.scaling()));
        }
    }

    private void gameClosed(RunRequest request, int status) {
        game = null;
        if (hasLauncher && !closing) {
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
        if (saveDelay.getStatus() == PauseTransition.Status.RUNNING) {
            saveDelay.stop();
            settingsFile.save(settings);
        }
        stage.hide();
        saveDelay.stop();
        var unused = services.peripherals().close().whenComplete((nothing, failure) -> exitStatus.complete(status));
    }

    private Node content() {
        return root.getChildren().get(0);
    }

    private void warn(String message) {
        Terminal.standard().warn(message);
        toasts.warning(message);
    }
}
