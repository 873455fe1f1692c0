package trece.app.run;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.host.InputEvent;

/** Where a series of events has left the keys, the mouse and the gamepad. */
final class InputState {
    private static final InputEvent.Pad NO_PAD = new InputEvent.Pad(false, 0, 0, 0, 0, 0);

    private final BitSet keys = new BitSet();
    private InputEvent.@Nullable Mouse mouse;
    private InputEvent.Pad pad = NO_PAD;

    static InputState after(List<InputEvent> events) {
        InputState held = new InputState();
        held.follow(events);
        return held;
    }

    static boolean pressesSomething(List<InputEvent> events) {
        InputState held = after(events);
        return !held.keys.isEmpty() || held.pad.buttons() != 0 || (held.mouse != null && held.mouse.buttons() != 0);
    }

    void follow(List<InputEvent> events) {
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

    /** The fewest events that lead here from nothing held. */
    List<InputEvent> asEvents() {
        return new InputState().changesTo(this);
    }

    /** The fewest events that lead from here to there. */
    List<InputEvent> changesTo(InputState there) {
        List<InputEvent> events = new ArrayList<>();
        BitSet changed = (BitSet) keys.clone();
        changed.xor(there.keys);
        changed.stream().forEach(code -> events.add(new InputEvent.Key(code, there.keys.get(code))));
        if (there.mouse != null && !there.mouse.equals(mouse)) {
            events.add(there.mouse);
        } else if (there.mouse == null && mouse != null && mouse.buttons() != 0) {
            events.add(new InputEvent.Mouse(mouse.x(), mouse.y(), 0));
        }
        if (!there.pad.equals(pad)) {
            events.add(there.pad);
        }
        return events;
    }
}
