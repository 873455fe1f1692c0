package trece.app.window;

import static trece.app.window.theme.Widgets.follow;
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

/** The window itself. It shows the launcher or one game, and decides which comes next. */
final class MainWindow {
    private static final String NAME = "Trece";
    private static final PseudoClass DROPPING = PseudoClass.getPseudoClass("dropping");

    private final Stage stage = new Stage();
    private final Toasts toasts = new Toasts();
    private final StackPane root = new StackPane(new Region(), toasts);
    private final WindowSizer size = new WindowSizer(stage);
    private final CompletableFuture<Integer> exitStatus;
    private final SettingsFile settingsFile;
    private final Settings settings;
    private final WindowServices services;

    /** A slider changes a setting many times a second; the file is written when it has come to rest. */
    private final PauseTransition saving = new PauseTransition(Duration.millis(400));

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
        open(WindowSizer.USUAL);
        showLauncher("");
    }

    void startWith(RunRequest request) {
        open(size.suiting(ScreenView.FIRST_MODE, settings.scaling()));
        play(request);
    }

    private void open(Dimension2D firstSize) {
        Scene scene = size.firstScene(root, firstSize);
        Theme.apply(scene);
        acceptDrops(scene);
        onChange(scene.focusOwnerProperty(), MainWindow::readyForKeys);
        scene.addEventFilter(KeyEvent.ANY, event -> {
            if (game != null) {
                game.filter(event);
            }
        });
        stage.setScene(scene);
        stage.setTitle(NAME);
        stage.setMinWidth(ScreenView.FIRST_MODE.getWidth());
        stage.setMinHeight(ScreenView.FIRST_MODE.getHeight());
        stage.getIcons().add(Logo.icon());
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH); // Esc belongs to the game.
        stage.setOnCloseRequest(event -> {
            event.consume();
            askToClose();
        });
        onChange(stage.focusedProperty(), focused -> {
            if (game != null && !focused) {
                game.focusLost();
            }
        });
        stage.show();
        obeySettings();
    }

    /** A new control is deaf until it has a skin, which JavaFX would give it only when the window is next drawn. */
    private static void readyForKeys(@Nullable Node focused) {
        if (focused instanceof Control control && control.getSkin() == null) {
            control.applyCss();
        }
    }

    private void obeySettings() {
        Peripherals devices = services.peripherals();
        follow(settings.volume, volume -> devices.speaker.setVolume(volume.doubleValue() / Settings.MAX_VOLUME));
        follow(settings.muted, devices.speaker::setMuted);
        follow(settings.padAsKeys, devices.gamepads::setPressesArrows);
        follow(settings.fullScreen, stage::setFullScreen);
        onChange(stage.fullScreenProperty(), settings.fullScreen::set);
        onChange(settings.fourByThree, stretched -> fitGame());
        saving.setOnFinished(event -> settingsFile.save(settings));
        settings.onChange(saving::playFromStart);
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
        event.getDragboard().getFiles().stream().findFirst().ifPresent(file -> playIfItOpens(file.getPath()));
        event.setDropCompleted(true);
    }

    private void showLauncher(String chosen) {
        LauncherView launcher = new LauncherView(settings, services.folders(), this::playIfItOpens);
        root.getChildren().set(0, launcher);
        stage.setTitle(NAME);
        size.suggest(WindowSizer.USUAL);
        launcher.open(chosen);
    }

    private void playIfItOpens(String location) {
        try (CartridgeFiles cart = CartridgeFiles.open(location)) {
            play(RunRequest.windowed(cart.location(), services.folders()));
        } catch (UserError e) {
            toasts.problem(String.valueOf(e.getMessage()));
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
        root.getChildren().set(0, next.view);
        onChange(next.view.modeProperty(), mode -> fitGame());
        onChange(next.debugging, debugging -> fitGame());
        onChange(next.title, title -> stage.setTitle(title + " – " + NAME));
        fitGame();
        next.takeOver();
    }

    private void fitGame() {
        if (game != null) {
            Dimension2D mode = game.view.modeProperty().get();
            game.view.setScaling(settings.scaling());
            size.suggest(game.debugging.get() ? WindowSizer.DEBUGGER : size.suiting(mode, settings.scaling()));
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

    /** A game gets to finish its files. Should a trusted module never let it, asking twice closes the window anyway. */
    private void askToClose() {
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
        if (saving.getStatus() == PauseTransition.Status.RUNNING) {
            saving.stop();
            settingsFile.save(settings);
        }
        stage.hide();
        saving.stop();
        var unused = services.peripherals().close().whenComplete((nothing, failure) -> exitStatus.complete(status));
    }

    private Node content() {
        return root.getChildren().get(0);
    }

    private void warn(String message) {
        Terminal.standard().warn(message);
        toasts.problem(message);
    }
}
