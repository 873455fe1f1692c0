package trece.app.window.game;

import javafx.beans.property.BooleanProperty;
import trece.app.window.input.Shortcut;
import trece.app.window.input.ShortcutFilter;
import trece.app.window.settings.Settings;

/** What each of the window's keys does to a game. */
final class ShortcutActions implements ShortcutFilter.Listener {
    private final GameController game;

    ShortcutActions(GameController game) {
        this.game = game;
    }

    @Override
    public void tapped() {
        game.overlays.toggleMenu();
    }

    @Override
    public void pressed(Shortcut shortcut) {
        Settings settings = game.services.settings();
        switch (shortcut) {
            case PAUSE -> backInTheGame(() -> toggle(game.playback.paused));
            case STEP -> backInTheGame(game.playback::step);
            case REWIND -> backInTheGame(() -> game.playback.rewinding.set(true));
            case FAST_FORWARD -> backInTheGame(() -> game.playback.fast.set(true));
            case RESET -> backInTheGame(game.emulation::restart);
            case SAVE_STATE -> {
                game.slots.save();
                game.overlays.refreshSlots();
            }
            case LOAD_STATE -> game.slots.load(game.overlays::closeMenu);
            case LOUDER -> changeVolume(settings, Settings.VOLUME_STEP);
            case QUIETER -> changeVolume(settings, -Settings.VOLUME_STEP);
            case MUTE -> say(toggle(settings.muted) ? "Muted" : "Sound on");
            case FULL_SCREEN -> toggle(settings.fullScreen);
            case SCALING -> say(toggle(settings.fourByThree) ? "4:3, as on a VGA monitor" : "Whole pixels");
            case SCREENSHOT -> game.captures.screenshot();
            case GIF -> backInTheGame(game.captures::toggleGif);
            case SAVE_TEST -> game.captures.saveTest();
            case DEBUGGER -> game.toggleDebugger();
            case MODULES -> game.overlays.showModules();
            case HELP -> game.overlays.showKeys();
            case QUIT -> game.quit();
        }
    }

    @Override
    public void released(Shortcut shortcut) {
        if (shortcut == Shortcut.REWIND) {
            game.playback.rewinding.set(false);
        } else if (shortcut == Shortcut.FAST_FORWARD) {
            game.playback.fast.set(false);
        }
    }

    @Override
    public void choseSlot(int slot) {
        game.slots.choose(slot);
    }

    @Override
    public boolean takesPlainKeys() {
        return game.playback.inMenu.get();
    }

    private void backInTheGame(Runnable action) {
        action.run();
        game.overlays.closeMenu();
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
        game.services.toasts().news(news);
    }
}
