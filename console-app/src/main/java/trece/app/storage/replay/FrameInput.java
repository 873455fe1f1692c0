package trece.app.storage.replay;

import java.util.List;
import java.util.Map;
import trece.vm.host.InputEvent;

/**
 * One frame's input.
 *
 * @param ignored how many times the player ignored each error, by error number
 */
public record FrameInput(int frame, List<InputEvent> events, Map<Integer, Integer> ignored) {
    public FrameInput {
        events = List.copyOf(events);
        ignored = Map.copyOf(ignored);
    }

    public FrameInput(int frame, List<InputEvent> events) {
        this(frame, events, Map.of());
    }
}
