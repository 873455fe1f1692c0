package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.InputLatch;
import trece.app.window.input.GameInput;
import trece.app.window.menu.OnScreenKeyboard;

/** Connects a game's input to its view: the on-screen keyboard, and releasing the pointer whenever the game halts. */
final class InputPresenter {
    final GameInput devices;

    private final GameView view;
    private final ModalPanelSwitcher panels;
    private @Nullable OnScreenKeyboard keyboard;

    InputPresenter(
            InputLatch latch,
            GameView view,
            ModalPanelSwitcher panels,
            PlaybackModel playback,
            WindowServices services) {
        this.view = view;
        this.panels = panels;
        devices = new GameInput(view.screen, latch, services.keys(), services.settings(), this::openKeyboard);
        devices.attach();
        onChange(playback.halted, halted -> devices.setRunning(!halted));
    }

    /** The scan codes that the game is known to read. */
    Set<Integer> keysRead() {
        return devices.padBindings.usage.get().keys();
    }

    void openKeyboard() {
        panels.closeMenu();
        if (!panels.isShowing()) {
            if (keyboard == null) {
                keyboard = new OnScreenKeyboard(devices::tap, view::hideKeyboard);
            }
            view.showKeyboard(keyboard);
            keyboard.takeFocus(keysRead());
        }
    }
}
