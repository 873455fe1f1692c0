package trece.vm.core.fault;

import java.util.function.IntSupplier;
import trece.vm.host.Host;

/** Raises error 142 when a cartridge's frame uses too much fuel. Loops, FRAME statements and costly built-ins are charged to it. */
public final class Watchdog extends FuelMeter {
    private final FaultHandler faults;

    public Watchdog(FaultHandler faults, Host host, IntSupplier maxProcessTime) {
        super(host, maxProcessTime);
        this.faults = faults;
    }

    @Override
    protected void overrun() {
        restart();
        faults.raise(DivError.RUNAWAY, "put a FRAME in its loop, or raise max_process_time");
    }
}
