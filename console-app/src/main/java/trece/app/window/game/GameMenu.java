package trece.app.window.game;

import javafx.scene.control.Button;
import trece.app.emulation.EmulationController;
import trece.app.window.input.PadBindings;
import trece.app.window.input.Shortcut;
import trece.app.window.menu.ControlsPage;
import trece.app.window.menu.MenuPage;
import trece.app.window.menu.ModulesPage;
import trece.app.window.menu.OptionsPage;
import trece.app.window.menu.PauseMenu;
import trece.app.window.menu.ShortcutsPage;
import trece.app.window.menu.SlotsPage;
import trece.app.window.state.SaveStateSlots;

/** Fills a game's pause menu with its entries and pages. */
final class GameMenu {
    private final ModulesPage modules;
    private final Button continueEntry;
    private final Button programEntry;
    private final Button forgetEntry;

    GameMenu(
            ModalPanelSwitcher panels,
            ShortcutActions actions,
            SaveStateSlots slots,
            PadBindings padBindings,
            EmulationController emulation,
            Runnable askForProgram,
            WindowServices services) {
        PauseMenu menu = panels.menu;
        modules = new ModulesPage(chosen -> {
            emulation.restartWith(chosen);
            panels.closeMenu();
        });
        menu.setPage(
                MenuPage.KEYS,
                () -> new ShortcutsPage(actions.offered(), services.keys().consoleKeyName(), actions::pressed));
        menu.setPage(MenuPage.SLOTS, () -> new SlotsPage(slots));
        menu.setPage(MenuPage.CONTROLS, () -> new ControlsPage(services.settings(), padBindings, services.keys()));
        menu.setPage(MenuPage.OPTIONS, () -> new OptionsPage(services.settings()));
        menu.setPage(MenuPage.MODULES, () -> modules);

        menu.addAction("Resume", MenuPage.KEYS, actions::resume);
        continueEntry = menu.addAction("Continue last game", MenuPage.SLOTS, slots::continueLastGame);
        continueEntry.setVisible(false);
        menu.addPageEntry("Save slots", MenuPage.SLOTS);
        menu.addPageEntry("Controls", MenuPage.CONTROLS);
        menu.addPageEntry("Options", MenuPage.OPTIONS);
        if (services.authorTools()) {
            menu.addPageEntry("Modules", MenuPage.MODULES);
            menu.addAction("Debugger", MenuPage.KEYS, () -> actions.pressed(Shortcut.DEBUGGER));
        }
        programEntry = menu.addAction("Other program", MenuPage.KEYS, askForProgram);
        forgetEntry = menu.addAction("Forget choices", MenuPage.KEYS, () -> {
            emulation.forgetChoices();
            panels.closeMenu();
        });
        offerChoices(false, false);
        menu.addAction("Reset", MenuPage.KEYS, () -> actions.pressed(Shortcut.RESET));
        menu.addAction("Quit", MenuPage.KEYS, () -> actions.pressed(Shortcut.QUIT));
    }

    void showModules(GameInfo info) {
        modules.show(info.modules(), info.addedModules());
    }

    void offerContinue(boolean offered) {
        continueEntry.setVisible(offered);
    }

    void offerChoices(boolean otherProgram, boolean forget) {
        programEntry.setVisible(otherProgram);
        forgetEntry.setVisible(forget);
    }
}
