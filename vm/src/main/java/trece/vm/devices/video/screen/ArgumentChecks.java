package trece.vm.devices.video.screen;

import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;

/** Tests the arguments of a built-in. */
public record ArgumentChecks(FaultHandler faults) {
    /** Returns {@code holds}. If it is false, first raises the error with the offending value. */
    public boolean that(boolean holds, DivError error, int value) {
        if (!holds) {
            faults.raise(error, Integer.toString(value));
        }
        return holds;
    }

    /** As {@link #that}, for a value that must lie in {@code min..max}. */
    public boolean within(int value, int min, int max, DivError error) {
        return that(value >= min && value <= max, error, value);
    }
}
