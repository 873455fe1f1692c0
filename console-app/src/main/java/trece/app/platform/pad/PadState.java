package trece.app.platform.pad;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import trece.vm.host.InputEvent;

/**
 * One gamepad at one moment.
 *
 * @param amounts how far each control that is not at rest is pushed, from 1 to {@link #FULL}
 */
public record PadState(Map<PadControl, Integer> amounts) {
    public static final int FULL = 100;

    /** From this amount on, a stick or a trigger counts as pressed. Below 71, so that diagonals can be reached. */
    public static final int THRESHOLD = 45;

    public static final PadState AT_REST = new PadState(Map.of());

    public PadState {
        amounts = Map.copyOf(amounts);
    }

    public int amount(PadControl control) {
        return amounts.getOrDefault(control, 0);
    }

    public boolean isPressed(PadControl control) {
        return amount(control) >= THRESHOLD;
    }

    /** The same state with some controls at rest. */
    public PadState without(Set<PadControl> controls) {
        Map<PadControl, Integer> others = new HashMap<>(amounts);
        others.keySet().removeAll(controls);
        return new PadState(others);
    }

    /** The pad as the console's joystick. The d-pad overrides the left stick. */
    public InputEvent.Pad asJoystick() {
        int buttons = 0;
        for (int i = 0; i < PadControl.FACE_BUTTONS.size(); i++) {
            buttons |= isPressed(PadControl.FACE_BUTTONS.get(i)) ? 1 << i : 0;
        }
        int x = axis(PadControl.DPAD_LEFT, PadControl.DPAD_RIGHT);
        int y = axis(PadControl.DPAD_UP, PadControl.DPAD_DOWN);
        return new InputEvent.Pad(
                true,
                buttons,
                x != 0 ? x : axis(PadControl.LEFT_LEFT, PadControl.LEFT_RIGHT),
                y != 0 ? y : axis(PadControl.LEFT_UP, PadControl.LEFT_DOWN),
                axis(PadControl.RIGHT_LEFT, PadControl.RIGHT_RIGHT),
                axis(PadControl.RIGHT_UP, PadControl.RIGHT_DOWN));
    }

    private int axis(PadControl negative, PadControl positive) {
        return amount(positive) - amount(negative);
    }
}
