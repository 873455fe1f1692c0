package trece.app.window.game;

import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import trece.app.window.input.Shortcut;
import trece.app.window.theme.Widgets;

/** What covers the game: the menu, or a report. The menu may open over a report, which is there again when it closes. */
final class Overlays {
    private final GameController game;
    private final PauseMenu menu;
    private final KeysPage keys;
    private final SlotsPage slots;
    private final ModulesPage modules;
    private @Nullable MessagePanel report;

    /** The debugger needs the window, and the report waits behind it. */
    private boolean reportIsAside;

    Overlays(GameController game, Consumer<Shortcut> perform) {
        this.game = game;
        keys = new KeysPage(perform);
        slots = new SlotsPage(game.slots, perform);
        modules = new ModulesPage(chosen -> {
            game.emulation.restartWith(chosen);
            closeMenu();
        });
        menu = new PauseMenu(game.title, this::closeMenu);
        menu.fitInto(game.view);
        menu.addAction("Resume", keys, this::resume);
        menu.addPage("Save slots", slots);
        menu.addPage("Modules", modules);
        menu.addPage("Options", new OptionsPage(game.services.settings()));
        menu.addAction("Debugger", keys, () -> perform.accept(Shortcut.DEBUGGER));
        menu.addAction("Reset", keys, () -> perform.accept(Shortcut.RESET));
        menu.addAction("Quit", keys, () -> perform.accept(Shortcut.QUIT));
        Widgets.onChange(slots.sceneProperty(), scene -> refreshSlots());
    }

    boolean isShowing() {
        return game.playback.inMenu.get() || (report != null && !reportIsAside);
    }

    void started(GameInfo info) {
        modules.show(info.modules(), info.addedModules());
        withdrawReport();
    }

    void toggleMenu() {
        if (game.playback.inMenu.get()) {
            closeMenu();
        } else {
            showKeys();
        }
    }

    void showKeys() {
        openMenu(keys);
    }

    void showModules() {
        openMenu(modules);
    }

    void refreshSlots() {
        if (slots.getScene() != null) {
            game.slots.refresh();
        }
    }

    private void openMenu(Node page) {
        game.services.settings().knowsMenu.set(true);
        game.playback.inMenu.set(true);
        game.view.showPanel(menu);
        menu.open(page);
    }

    private void resume() {
        game.playback.paused.set(false);
        closeMenu();
    }

    void closeMenu() {
        if (game.playback.inMenu.get()) {
            game.playback.inMenu.set(false);
            showReportIfAny();
        }
    }

    void report(MessagePanel report) {
        this.report = report;
        reportIsAside = false;
        game.playback.inMenu.set(false);
        showReportIfAny();
    }

    /** Returns whether there is a report at all. */
    boolean setReportAside(boolean aside) {
        reportIsAside = aside;
        showReportIfAny();
        return report != null;
    }

    void withdrawReport() {
        if (report != null) {
            report = null;
            if (!game.playback.inMenu.get()) {
                showReportIfAny();
            }
        }
    }

    private void showReportIfAny() {
        if (report == null || reportIsAside) {
            game.view.hidePanel();
        } else {
            game.view.showPanel(report);
            report.takeFocus();
        }
    }
}
