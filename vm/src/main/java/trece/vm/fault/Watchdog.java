package trece.vm.fault;

import java.util.function.IntSupplier;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/**
 * Stops a frame that never ends, always at the same point. Work is counted in laps: one for each pass of a loop, which
 * is about a nanosecond, and their rough worth in laps for turns and costly built-ins.
 */
public final class Watchdog {
    private static final long LAPS_PER_UNIT = 2_000_000;

    /** The count is settled against the limit once in so many laps. */
    private static final int SLICE = 1_000_000;

    private final Faults faults;
    private final Host host;
    private final IntSupplier maxProcessTime;
    private long settled;
    private int left = SLICE;

    public Watchdog(Faults faults, Host host, IntSupplier maxProcessTime) {
        this.faults = faults;
        this.host = host;
        this.maxProcessTime = maxProcessTime;
    }

    /** Counts one pass of a loop. */
    public void lap() {
        if (--left < 0) {
            settle();
        }
    }

    /** Counts work that takes about so many nanoseconds. */
    public void charge(int laps) {
        left -= laps;
        if (left < 0) {
            settle();
        }
    }

    /** Starts the count again, as each frame does. */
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
            settled = 0;
            faults.raise(DivError.RUNAWAY, "put a FRAME in its loop, or raise max_process_time");
        }
    }
}
