package trece.loader.runtime;

import java.util.function.IntSupplier;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.fault.HaltException;
import trece.vm.core.process.SlotReusedException;
import trece.vm.host.Host;

/** Stops modules that keep a frame from ending. Together they have as much fuel for a frame as the cartridge has. */
public final class ModuleWatchdog extends FuelMeter {
    /** Thrown into a module when the fuel has run out. */
    public static final class Runaway extends Error {
        private static final long serialVersionUID = 1;
    }

    public ModuleWatchdog(Host host, IntSupplier maxProcessTime) {
        super(host, maxProcessTime);
    }

    /**
     * Rethrows the exceptions that the console uses for control flow. They are not a module's errors, and it may not
     * catch them.
     */
    public static void rethrowIfControlFlow(Throwable thrown) {
        if (thrown instanceof HaltException || thrown instanceof SlotReusedException) {
            throw (RuntimeException) thrown;
        }
    }

    @Override
    protected void overrun() {
        throw new Runaway();
    }
}
