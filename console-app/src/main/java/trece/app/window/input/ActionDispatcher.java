package trece.app.window.input;

import java.util.HashMap;
import java.util.Map;
import trece.app.emulation.InputLatch;
import trece.app.platform.pad.PadState;
import trece.app.window.controls.InputAction;
import trece.app.window.controls.InputAction.Special;

/** Performs the actions that keys and gamepad controls are bound to. */
final class ActionDispatcher {
    /** How fast a stick at full tilt moves the mouse, in screen widths per second. */
    private static final double POINTER_SPEED = 0.8;

    private final InputLatch latch;
    private final Runnable openKeyboard;
    private final Map<Object, Active> active = new HashMap<>();

    private record Active(InputAction action, int amount) {}

    ActionDispatcher(InputLatch latch, Runnable openKeyboard) {
        this.latch = latch;
        this.openKeyboard = openKeyboard;
    }

    /**
     * Sets what one source does now.
     *
     * @param amount how far it is pushed, from 0 to {@link PadState#FULL}
     * @param character what a key types, or 0 for what it types in the US layout
     */
    void set(Object source, InputAction action, int amount, int character) {
        boolean keyboardWasPressed = isPressed(Special.KEYBOARD);
        if (amount > 0) {
            active.put(source, new Active(action, amount));
        } else {
            active.remove(source);
        }
        if (amount >= PadState.THRESHOLD && action instanceof InputAction.Key key) {
            latch.keys.press(source, key.scanCode(), character);
        } else {
            latch.keys.release(source);
        }
        latch.mouse.setButtons(
                this,
                (isPressed(Special.MOUSE_LEFT) ? 1 : 0)
                        | (isPressed(Special.MOUSE_RIGHT) ? 2 : 0)
                        | (isPressed(Special.MOUSE_MIDDLE) ? 4 : 0));
        latch.mouse.setVelocity(
                speed(Special.POINTER_RIGHT) - speed(Special.POINTER_LEFT),
                speed(Special.POINTER_DOWN) - speed(Special.POINTER_UP));
        if (isPressed(Special.KEYBOARD) && !keyboardWasPressed) {
            openKeyboard.run();
        }
    }

    void release(Object source) {
        set(source, Special.NOTHING, 0, 0);
    }

    private boolean isPressed(Special action) {
        return amountOf(action) >= PadState.THRESHOLD;
    }

    /** Grows with the square of the tilt, so that small movements are precise. */
    private double speed(Special direction) {
        return POINTER_SPEED * Math.pow((double) amountOf(direction) / PadState.FULL, 2);
    }

    private int amountOf(Special action) {
        return active.values().stream()
                .filter(one -> one.action().equals(action))
                .mapToInt(Active::amount)
                .max()
                .orElse(0);
    }
}
