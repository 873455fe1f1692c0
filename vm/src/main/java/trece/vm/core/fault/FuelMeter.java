package trece.vm.core.fault;

import java.util.function.IntSupplier;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/**
 * Holds a frame's work to {@code max_process_time}, so that a runaway is always stopped at the same point. Work is counted
 * in laps: one for each pass of a loop, which is about a nanosecond, and its rough worth in laps for anything else.
 */
public abstract class FuelMeter {
    private static final long LAPS_PER_UNIT = 2_000_000;

    /** The count is settled against the limit once in so many laps. */
    private static final int SLICE = 1_000_000;

    private final Host host;
    private final IntSupplier maxProcessTime;
    private long settled;
    private int left = SLICE;

    protected FuelMeter(Host host, IntSupplier maxProcessTime) {
        this.host = host;
        this.maxProcessTime = maxProcessTime;
    }

    /** Counts one pass of a loop. */
    public final void lap() {
        if (--left < 0) {
            settle();
        }
    }

    /** Counts work that takes about so many nanoseconds. */
    public final void charge(int laps) {
        left -= laps;
        if (left < 0) {
            settle();
        }
    }

    /** Starts the count again, as each frame does. */
    public final void restart() {
        settled = 0;
        left = SLICE;
    }

    /** The laps are used up, and stay so until {@link #restart}. */
    protected abstract void overrun();

    private void settle() {
        settled += (long) SLICE - left;
        left = SLICE;
        if (host.shouldAbort()) {
            throw new HaltException(new Ending.Interrupted());
        }
        int limit = maxProcessTime.getAsInt();
        if (limit > 0 && settled >= limit * LAPS_PER_UNIT) {
            overrun();
        }
    }
}
