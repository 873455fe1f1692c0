package trece.app.emulation;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import trece.vm.inspect.WatchExpression;

/** Decides before which statements the debugger suspends the console. */
final class Stepper {
    private final BitSet breakpoints = new BitSet();
    private final Map<Integer, WatchExpression> conditions = new HashMap<>();
    private StepMode stepMode = StepMode.RUN;
    private int fromProcess;
    private int lastProcess;
    private int lastLine;
    private boolean lastMatched;

    void setBreakpoints(Collection<Breakpoint> all) {
        breakpoints.clear();
        conditions.clear();
        for (Breakpoint breakpoint : all) {
            breakpoints.set(breakpoint.line());
            if (breakpoint.condition() != null) {
                conditions.put(breakpoint.line(), breakpoint.condition());
            }
        }
    }

    /** Whether a step or a breakpoint is set, so that the console must trace statements. */
    boolean isArmed() {
        return stepMode != StepMode.RUN || !breakpoints.isEmpty();
    }

    boolean wantsAnyStatement() {
        return stepMode == StepMode.STATEMENT;
    }

    void setMode(StepMode stepMode, int fromProcess) {
        this.stepMode = stepMode;
        this.fromProcess = fromProcess;
    }

    void frameStarts() {
        lastLine = 0;
        if (stepMode == StepMode.FRAME) {
            stepMode = StepMode.STATEMENT;
        }
    }

    /**
     * Whether to suspend before this statement. A step over matches only the first on a line, and a breakpoint only the
     * first at which its condition holds, which in a loop of one line may be a later pass.
     */
    boolean stopsBefore(int line, int process, IntPredicate isAlive, Predicate<WatchExpression> holds) {
        boolean newLine = line != lastLine || process != lastProcess;
        boolean leftFromProcess = lastProcess == fromProcess && process != fromProcess;
        lastLine = line;
        lastProcess = process;
        WatchExpression condition = breakpoints.get(line) ? conditions.get(line) : null;
        boolean matches = breakpoints.get(line) && (condition == null || holds.test(condition));
        boolean hit = matches && (newLine || !lastMatched);
        lastMatched = matches;
        return hit
                || switch (stepMode) {
                    case STATEMENT -> true;
                    case OVER -> process == fromProcess ? newLine : leftFromProcess && !isAlive.test(fromProcess);
                    case PROCESS -> process != fromProcess;
                    case FRAME, RUN -> false;
                };
    }
}
