package trece.loader.runtime;

import java.util.function.IntSupplier;
import trece.vm.fault.Halt;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.process.Displaced;

/**
 * Stops modules that keep a frame from ending, always at the same point. It counts laps of about a nanosecond, as the
 * cartridge's watchdog does, and allows all modules together as many in a frame as the cartridge has.
 */
public final class Guard {
    private static final long LAPS_PER_UNIT = 2_000_000;

    /** The count is settled against the limit once in so many laps. */
    private static final int SLICE = 1_000_000;

    private final Host host;
    private final IntSupplier maxProcessTime;
    private long settled;
    private int left = SLICE;

    /** Unwinds a module that has used its laps up. */
    public static final class Runaway extends Error {
        private static final long serialVersionUID = 1;
    }

    public Guard(Host host, IntSupplier maxProcessTime) {
        this.host = host;
        this.maxProcessTime = maxProcessTime;
    }

    /** Throws again what the console unwinds its own stack with, which is no fault of a module's and not its to catch. */
    public static void letUnwind(Throwable thrown) {
        if (thrown instanceof Halt || thrown instanceof Displaced) {
            throw (RuntimeException) thrown;
        }
    }

    public void charge(int laps) {
        left -= laps;
        if (left < 0) {
            settle();
        }
    }

    public void restart() {
        settled = 0;
        left = SLICE;
    }

    private void settle() {
        settled += (long) SLICE - left;
        left = SLICE;
        if (host.interrupts()) {
            throw new Halt(new Ending.Interrupted());
        }
        int limit = maxProcessTime.getAsInt();
        if (limit > 0 && settled >= limit * LAPS_PER_UNIT) {
            throw new Runaway();
        }
    }
}
