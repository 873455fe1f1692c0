package trece.app.window.game;

import javafx.beans.property.BooleanProperty;
import trece.app.emulation.EmulationController;
import trece.app.window.input.Shortcut;
import trece.app.window.input.ShortcutFilter;
import trece.app.window.menu.MenuPage;
import trece.app.window.settings.Settings;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.theme.Toasts;

/** Performs the window's shortcuts. */
final class ShortcutActions implements ShortcutFilter.Listener {
    private final EmulationController emulation;
    private final PlaybackModel playback;
    private final Overlays overlays;
    private final DebuggerPresenter debugger;
    private final SaveStateSlots slots;
    private final CaptureActions captures;
    private final Settings settings;
    private final Toasts toasts;

    ShortcutActions(
            EmulationController emulation,
            PlaybackModel playback,
            Overlays overlays,
            DebuggerPresenter debugger,
            SaveStateSlots slots,
            CaptureActions captures,
            Settings settings,
            Toasts toasts) {
        this.emulation = emulation;
        this.playback = playback;
        this.overlays = overlays;
        this.debugger = debugger;
        this.slots = slots;
        this.captures = captures;
        this.settings = settings;
        this.toasts = toasts;
    }

    @Override
    public void consoleKeyTapped() {
        overlays.toggleMenu();
    }

    @Override
    public void pressed(Shortcut shortcut) {
        switch (shortcut) {
            case PAUSE -> runAndCloseMenu(() -> toggle(playback.paused));
            case STEP -> runAndCloseMenu(playback::step);
            case REWIND -> runAndCloseMenu(() -> playback.rewinding.set(true));
            case FAST_FORWARD -> runAndCloseMenu(() -> playback.fastForward.set(true));
            case RESET -> runAndCloseMenu(emulation::restart);
            case SAVE_STATE -> slots.save();
            case LOAD_STATE -> slots.load(overlays::closeMenu);
            case LOUDER -> changeVolume(Settings.VOLUME_STEP);
            case QUIETER -> changeVolume(-Settings.VOLUME_STEP);
            case MUTE -> toasts.info(toggle(settings.muted) ? "Muted" : "Sound on");
            case FULL_SCREEN -> toggle(settings.fullScreen);
            case SCALING -> toasts.info(toggle(settings.fourByThree) ? "4:3, as on a VGA monitor" : "Whole pixels");
            case SCREENSHOT -> captures.screenshot();
            case GIF -> runAndCloseMenu(captures::toggleGif);
            case SAVE_TEST -> captures.saveTest();
            case DEBUGGER -> debugger.toggle();
            case MODULES -> overlays.openMenu(MenuPage.MODULES);
            case HELP -> overlays.openMenu(MenuPage.KEYS);
            case QUIT -> emulation.quit();
        }
    }

    @Override
    public void released(Shortcut shortcut) {
        if (shortcut == Shortcut.REWIND) {
            playback.rewinding.set(false);
        } else if (shortcut == Shortcut.FAST_FORWARD) {
            playback.fastForward.set(false);
        }
    }

    @Override
    public void slotChosen(int slot) {
        slots.choose(slot);
    }

    @Override
    public boolean acceptsUnmodifiedKeys() {
        return playback.inMenu.get();
    }

    /** Unpauses the game and closes the menu. */
    void resume() {
        runAndCloseMenu(() -> playback.paused.set(false));
    }

    private void runAndCloseMenu(Runnable action) {
        action.run();
        overlays.closeMenu();
    }

    private void changeVolume(int change) {
        settings.volume.set(Math.max(0, Math.min(settings.volume.get() + change, Settings.MAX_VOLUME)));
        settings.muted.set(false);
        toasts.info("Volume " + settings.volume.get() + "%");
    }

    private static boolean toggle(BooleanProperty setting) {
        setting.set(!setting.get());
        return setting.get();
    }
}
