package trece.app.emulation;

import java.util.BitSet;
import java.util.Set;
import java.util.function.IntPredicate;

/** Decides before which statements the debugger suspends the console. */
final class Stepper {
    private final BitSet breakpoints = new BitSet();
    private StepMode stepMode = StepMode.RUN;
    private int fromProcess;
    private int lastProcess;
    private int lastLine;

    void setBreakpoints(Set<Integer> lines) {
        breakpoints.clear();
        lines.forEach(breakpoints::set);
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

    /** Whether to suspend before this statement. A breakpoint or a step over matches only the first on a line. */
    boolean stopsBefore(int line, int process, IntPredicate isAlive) {
        boolean newLine = line != lastLine || process != lastProcess;
        boolean leftFromProcess = lastProcess == fromProcess && process != fromProcess;
        lastLine = line;
        lastProcess = process;
        return (newLine && breakpoints.get(line))
                || switch (stepMode) {
                    case STATEMENT -> true;
                    case OVER -> process == fromProcess ? newLine : leftFromProcess && !isAlive.test(fromProcess);
                    case PROCESS -> process != fromProcess;
                    case FRAME, RUN -> false;
                };
    }
}
