package trece.app.emulation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.host.RuntimeFault;

/**
 * Where the console is suspended in mid-frame: before a statement, or at a runtime error in one.
 *
 * @param line 0 if no process is running
 * @param process the id of the running process
 */
public record SuspendPoint(int line, int process, @Nullable RuntimeFault fault) {
    static SuspendPoint of(List<RuntimeFault.Caller> callers, @Nullable RuntimeFault fault) {
        return callers.isEmpty()
                ? new SuspendPoint(0, 0, fault)
                : new SuspendPoint(callers.get(0).line(), callers.get(0).id(), fault);
    }
}
