package trece.app.window.game;

import javafx.beans.property.BooleanProperty;
import trece.app.window.input.Shortcut;
import trece.app.window.input.ShortcutKeys;
import trece.app.window.settings.Settings;

/** What each of the window's keys does to a game. */
final class KeyActions implements ShortcutKeys.Listener {
    private final Sitting game;

    KeyActions(Sitting game) {
        this.game = game;
    }

    @Override
    public void tapped() {
        game.panels.toggleMenu();
    }

    @Override
    public void pressed(Shortcut shortcut) {
        Settings settings = game.venue.settings();
        switch (shortcut) {
            case PAUSE -> backInTheGame(() -> toggle(game.pace.paused));
            case STEP -> backInTheGame(game.pace::step);
            case REWIND -> backInTheGame(() -> game.pace.rewinding.set(true));
            case FAST_FORWARD -> backInTheGame(() -> game.pace.fast.set(true));
            case RESET -> backInTheGame(game.player::restart);
            case SAVE_STATE -> {
                game.slots.save();
                game.panels.refreshSlots();
            }
            case LOAD_STATE -> game.slots.load(game.panels::closeMenu);
            case LOUDER -> changeVolume(settings, Settings.VOLUME_STEP);
            case QUIETER -> changeVolume(settings, -Settings.VOLUME_STEP);
            case MUTE -> say(toggle(settings.muted) ? "Muted" : "Sound on");
            case FULL_SCREEN -> toggle(settings.fullScreen);
            case SCALING -> say(toggle(settings.fourByThree) ? "4:3, as on a VGA monitor" : "Whole pixels");
            case SCREENSHOT -> game.keepsakes.screenshot();
            case GIF -> backInTheGame(game.keepsakes::toggleGif);
            case SAVE_TEST -> game.keepsakes.saveTest();
            case DEBUGGER -> game.toggleDebugger();
            case MODULES -> game.panels.showModules();
            case HELP -> game.panels.showKeys();
            case QUIT -> game.quit();
        }
    }

    @Override
    public void released(Shortcut shortcut) {
        if (shortcut == Shortcut.REWIND) {
            game.pace.rewinding.set(false);
        } else if (shortcut == Shortcut.FAST_FORWARD) {
            game.pace.fast.set(false);
        }
    }

    @Override
    public void choseSlot(int slot) {
        game.slots.choose(slot);
    }

    @Override
    public boolean takesPlainKeys() {
        return game.pace.inMenu.get();
    }

    private void backInTheGame(Runnable action) {
        action.run();
        game.panels.closeMenu();
    }

    private void changeVolume(Settings settings, int change) {
        settings.volume.set(Math.max(0, Math.min(settings.volume.get() + change, Settings.MAX_VOLUME)));
        settings.muted.set(false);
        say("Volume " + settings.volume.get() + "%");
    }

    private static boolean toggle(BooleanProperty setting) {
        setting.set(!setting.get());
        return setting.get();
    }

    private void say(String news) {
        game.venue.toasts().news(news);
    }
}
