package trece.app.emulation;

import org.jspecify.annotations.Nullable;
import trece.vm.inspect.WatchExpression;

/**
 * A breakpoint on a line of the program.
 *
 * @param condition evaluated for the running process; the breakpoint stops when it is odd, as IF would. May be null
 */
public record Breakpoint(int line, @Nullable WatchExpression condition) {}
