package trece.app.window.game;

import java.util.function.Consumer;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import trece.app.window.input.Shortcut;
import trece.app.window.theme.Widgets;

/** What covers the game: the menu, or a report. The menu may open over a report, which is there again when it closes. */
final class Panels {
    private final Sitting game;
    private final Menu menu;
    private final KeysPage keys;
    private final SlotsPage slots;
    private final ModulesPage modules;
    private @Nullable Report report;

    /** The debugger needs the window, and the report waits behind it. */
    private boolean reportIsAside;

    Panels(Sitting game, Consumer<Shortcut> perform) {
        this.game = game;
        keys = new KeysPage(perform);
        slots = new SlotsPage(game.slots, perform);
        modules = new ModulesPage(chosen -> {
            game.player.restartWith(chosen);
            closeMenu();
        });
        menu = new Menu(game.title, this::closeMenu);
        menu.fitInto(game.view);
        menu.addAction("Resume", keys, this::resume);
        menu.addPage("Save slots", slots);
        menu.addPage("Modules", modules);
        menu.addPage("Options", new OptionsPage(game.venue.settings()));
        menu.addAction("Debugger", keys, () -> perform.accept(Shortcut.DEBUGGER));
        menu.addAction("Reset", keys, () -> perform.accept(Shortcut.RESET));
        menu.addAction("Quit", keys, () -> perform.accept(Shortcut.QUIT));
        Widgets.onChange(slots.sceneProperty(), scene -> refreshSlots());
    }

    boolean isShowing() {
        return game.pace.inMenu.get() || (report != null && !reportIsAside);
    }

    void started(Program program) {
        modules.show(program.modules(), program.addedModules());
        withdrawReport();
    }

    void toggleMenu() {
        if (game.pace.inMenu.get()) {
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
        game.venue.settings().knowsMenu.set(true);
        game.pace.inMenu.set(true);
        game.view.showPanel(menu);
        menu.open(page);
    }

    private void resume() {
        game.pace.paused.set(false);
        closeMenu();
    }

    void closeMenu() {
        if (game.pace.inMenu.get()) {
            game.pace.inMenu.set(false);
            showReportIfAny();
        }
    }

    void report(Report report) {
        this.report = report;
        reportIsAside = false;
        game.pace.inMenu.set(false);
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
            if (!game.pace.inMenu.get()) {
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
