package trece.app.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.host.InputEvent;

/** The state of the keys, the mouse and the gamepad after a series of events. */
final class InputState {
    private static final InputEvent.Pad NO_PAD = new InputEvent.Pad(false, 0, 0, 0, 0, 0);

    private final BitSet keys = new BitSet();
    private InputEvent.@Nullable Mouse mouse;
    private InputEvent.Pad pad = NO_PAD;

    static InputState after(List<InputEvent> events) {
        InputState held = new InputState();
        held.apply(events);
        return held;
    }

    static boolean pressesSomething(List<InputEvent> events) {
        InputState held = after(events);
        return !held.keys.isEmpty() || held.pad.buttons() != 0 || (held.mouse != null && held.mouse.buttons() != 0);
    }

    void apply(List<InputEvent> events) {
        for (int i = 0; i < events.size(); i++) {
            InputEvent event = events.get(i);
            if (event instanceof InputEvent.Key key) {
                keys.set(key.code(), key.down());
            } else if (event instanceof InputEvent.Mouse moved) {
                mouse = moved;
            } else if (event instanceof InputEvent.Pad changed) {
                pad = changed;
            }
        }
    }

    /** The fewest events that produce this state from the initial one. */
    List<InputEvent> asEvents() {
        return new InputState().changesTo(this);
    }

    /** The fewest events that change this state into {@code target}. */
    List<InputEvent> changesTo(InputState target) {
        List<InputEvent> events = new ArrayList<>();
        BitSet changed = (BitSet) keys.clone();
        changed.xor(target.keys);
        changed.stream().forEach(code -> events.add(new InputEvent.Key(code, target.keys.get(code))));
        if (target.mouse != null && !target.mouse.equals(mouse)) {
            events.add(target.mouse);
        } else if (target.mouse == null && mouse != null && mouse.buttons() != 0) {
            events.add(new InputEvent.Mouse(mouse.x(), mouse.y(), 0));
        }
        if (!target.pad.equals(pad)) {
            events.add(target.pad);
        }
        return events;
    }
}
