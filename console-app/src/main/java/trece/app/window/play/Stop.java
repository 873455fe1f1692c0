package trece.app.window.play;

import org.jspecify.annotations.Nullable;
import trece.vm.host.RuntimeFault;

/**
 * The console waits in mid-frame, before a statement or at an error in one.
 *
 * @param line 0 if no process is running
 * @param process the id of the process that is running
 */
public record Stop(int line, int process, @Nullable RuntimeFault fault) {
    public static Stop at(RuntimeFault fault) {
        return fault.callers().stream()
                .findFirst()
                .map(caller -> new Stop(caller.line(), caller.id(), fault))
                .orElse(new Stop(0, 0, fault));
    }
}
