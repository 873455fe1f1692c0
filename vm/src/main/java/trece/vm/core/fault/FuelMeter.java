package trece.vm.core.fault;

import java.util.function.IntSupplier;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/**
 * Limits a frame's work to {@code max_process_time} without reading a clock, so that a runaway program always stops at the
 * same point. Work is counted in fuel: one unit for each iteration of a loop, which takes about a nanosecond, and for
 * anything else roughly its time in nanoseconds.
 */
public abstract class FuelMeter {
    private static final long FUEL_PER_TIME_UNIT = 2_000_000;

    /** The limit is checked each time this much fuel has been consumed. */
    private static final int SLICE = 1_000_000;

    private final Host host;
    private final IntSupplier maxProcessTime;
    private long consumed;
    private int left = SLICE;

    protected FuelMeter(Host host, IntSupplier maxProcessTime) {
        this.host = host;
        this.maxProcessTime = maxProcessTime;
    }

    /** Charges one iteration of a loop. */
    public final void tick() {
        if (--left < 0) {
            checkLimit();
        }
    }

    /** Charges work that takes about {@code fuel} nanoseconds. */
    public final void charge(int fuel) {
        left -= fuel;
        if (left < 0) {
            checkLimit();
        }
    }

    /** How much fuel can be charged before the limit is next checked. */
    public final int fuelBeforeCheck() {
        return left;
    }

    /** Starts the count again, as each frame does. */
    public final void restart() {
        consumed = 0;
        left = SLICE;
    }

    /** Called when the fuel has run out, and again at each later check until {@link #restart}. */
    protected abstract void overrun();

    private void checkLimit() {
        consumed += (long) SLICE - left;
        left = SLICE;
        if (host.shouldAbort()) {
            throw new HaltException(new Ending.Interrupted());
        }
        int limit = maxProcessTime.getAsInt();
        if (limit > 0 && consumed >= limit * FUEL_PER_TIME_UNIT) {
            overrun();
        }
    }
}
