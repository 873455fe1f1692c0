package trece.app.window.input;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import trece.app.platform.pad.PadState;
import trece.app.window.controls.InputAction;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.vm.core.text.Cp850;
import trece.vm.devices.input.KeyCodes;

/** Forwards the key events of the game's screen to the game, through the player's key bindings. */
final class KeyboardInput implements HeldKeys.Listener {
    private final KeyIdentifier identifier;
    private final Settings settings;
    private final ActionDispatcher actions;
    final HeldKeys held;

    /** The scan code of a press that is held back until its KEY_TYPED event arrives, or 0. */
    private int pending;

    KeyboardInput(KeyIdentifier identifier, Settings settings, ActionDispatcher actions) {
        this.identifier = identifier;
        this.settings = settings;
        this.actions = actions;
        held = new HeldKeys(identifier::isKnownToBeDown, this);
    }

    void attach(Node screen) {
        screen.setOnKeyPressed(this::keyPressed);
        screen.setOnKeyTyped(this::keyTyped);
        screen.setOnKeyReleased(this::keyReleased);
    }

    void releaseAll() {
        pending = 0;
        held.releaseAll();
    }

    /** Holds the press back, because its character follows in a separate event, if at all, and both go in one frame. */
    private void keyPressed(KeyEvent event) {
        finishPress(0);
        pending = identifier.scanCode(event);
        Platform.runLater(() -> finishPress(0));
        event.consume();
    }

    private void keyTyped(KeyEvent event) {
        String text = event.getCharacter();
        if (text.length() == 1
                && !Character.isISOControl(text.charAt(0))
                && Cp850.CHARSET.newEncoder().canEncode(text)) {
            finishPress(Cp850.encode(text)[0] & 0xFF);
        }
        event.consume();
    }

    private void finishPress(int character) {
        if (pending != 0) {
            held.press(pending, character);
            pending = 0;
        }
    }

    private void keyReleased(KeyEvent event) {
        finishPress(0);
        held.release(identifier.scanCode(event));
        event.consume();
    }

    @Override
    public void pressed(int scanCode, int character) {
        InputAction.Key key = new InputAction.Key(scanCode);
        InputAction action = KeyCodes.names(scanCode).isEmpty() ? key : settings.get(Setting.keyBinding(key));
        actions.set(key, action, PadState.FULL, action.equals(key) ? character : 0);
    }

    @Override
    public void released(int scanCode) {
        actions.release(new InputAction.Key(scanCode));
    }
}
