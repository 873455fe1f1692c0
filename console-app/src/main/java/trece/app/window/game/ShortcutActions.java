package trece.app.window.game;

import java.util.List;
import java.util.stream.Stream;
import trece.app.emulation.EmulationController;
import trece.app.window.input.Shortcut;
import trece.app.window.input.ShortcutFilter;
import trece.app.window.menu.MenuPage;
import trece.app.window.screen.DisplayFilter;
import trece.app.window.screen.ScaleMode;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.state.SaveStateSlots;
import trece.app.window.theme.Toasts;
import trece.vm.devices.input.KeyCodes;

/** Performs the window's shortcuts. */
final class ShortcutActions implements ShortcutFilter.Listener {
    private final EmulationController emulation;
    private final PlaybackModel playback;
    private final ModalPanelSwitcher panels;
    private final DebuggerPresenter debugger;
    private final SaveStateSlots slots;
    private final CaptureActions captures;
    private final InputPresenter input;
    private final Settings settings;
    private final Toasts toasts;
    private final boolean authorTools;

    ShortcutActions(
            EmulationController emulation,
            PlaybackModel playback,
            ModalPanelSwitcher panels,
            DebuggerPresenter debugger,
            SaveStateSlots slots,
            CaptureActions captures,
            InputPresenter input,
            WindowServices services) {
        this.emulation = emulation;
        this.playback = playback;
        this.panels = panels;
        this.debugger = debugger;
        this.slots = slots;
        this.captures = captures;
        this.input = input;
        settings = services.settings();
        toasts = services.toasts();
        authorTools = services.authorTools();
    }

    List<Shortcut> offered() {
        return Stream.of(Shortcut.values())
                .filter(shortcut -> authorTools || !shortcut.isAuthorTool())
                .toList();
    }

    @Override
    public void consoleKeyTapped() {
        panels.toggleMenu();
    }

    @Override
    public void pressed(Shortcut shortcut) {
        if (!offered().contains(shortcut)) {
            return;
        }
        switch (shortcut) {
            case PAUSE -> runAndCloseMenu(() -> playback.paused.set(!playback.paused.get()));
            case STEP -> runAndCloseMenu(playback::step);
            case REWIND -> runAndCloseMenu(() -> playback.rewinding.set(true));
            case FAST_FORWARD -> runAndCloseMenu(() -> playback.fastForward.set(true));
            case RESET -> runAndCloseMenu(emulation::restart);
            case SAVE_STATE -> slots.save();
            case LOAD_STATE -> slots.load();
            case UNDO -> slots.undoLast();
            case LOUDER -> changeVolume(Setting.VOLUME_STEP);
            case QUIETER -> changeVolume(-Setting.VOLUME_STEP);
            case MUTE -> toasts.info(settings.toggle(Setting.MUTED) ? "Muted" : "Sound on");
            case FULL_SCREEN -> settings.toggle(Setting.FULL_SCREEN);
            case SCALING ->
                toasts.info(
                        "Scale: " + cycle(Setting.SCALING, ScaleMode.values()).label());
            case FILTER ->
                toasts.info("Filter: "
                        + cycle(Setting.FILTER, DisplayFilter.values()).label());
            case KEYBOARD -> input.openKeyboard();
            case SCREENSHOT -> captures.screenshot();
            case GIF -> runAndCloseMenu(captures::toggleGif);
            case SAVE_TEST -> captures.saveTest();
            case DEBUGGER -> debugger.toggle();
            case MODULES -> panels.openMenu(MenuPage.MODULES);
            case HELP -> panels.openMenu(MenuPage.KEYS);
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
        MenuPage page = panels.menu.shownPage();
        return playback.inMenu.get() && (page == MenuPage.KEYS || page == MenuPage.SLOTS);
    }

    @Override
    public boolean gameNeedsAltEnter() {
        return !panels.isShowing() && input.keysRead().containsAll(List.of(KeyCodes.ALT, KeyCodes.code("enter")));
    }

    /** Unpauses the game and closes the menu. */
    void resume() {
        runAndCloseMenu(() -> playback.paused.set(false));
    }

    private void runAndCloseMenu(Runnable action) {
        action.run();
        panels.closeMenu();
    }

    private void changeVolume(int change) {
        settings.set(Setting.VOLUME, Math.max(0, Math.min(settings.get(Setting.VOLUME) + change, Setting.MAX_VOLUME)));
        settings.set(Setting.MUTED, false);
        toasts.info("Volume " + settings.get(Setting.VOLUME) + "%");
    }

    /** Changes a setting to the next of its values, and returns that. */
    private <T> T cycle(Setting<T> setting, T[] values) {
        T next = values[(List.of(values).indexOf(settings.get(setting)) + 1) % values.length];
        settings.set(setting, next);
        return next;
    }
}
