package trece.loader.runtime;

import java.util.function.IntSupplier;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.fault.HaltException;
import trece.vm.core.process.SlotReusedException;
import trece.vm.host.Host;

/** Stops modules that keep a frame from ending. All of them together have as many laps as the cartridge has. */
public final class ModuleWatchdog extends FuelMeter {
    /** Unwinds a module that has used its laps up. */
    public static final class Runaway extends Error {
        private static final long serialVersionUID = 1;
    }

    public ModuleWatchdog(Host host, IntSupplier maxProcessTime) {
        super(host, maxProcessTime);
    }

    /** Throws again what the console unwinds its own stack with, which is no fault of a module's and not its to catch. */
    public static void letUnwind(Throwable thrown) {
        if (thrown instanceof HaltException || thrown instanceof SlotReusedException) {
            throw (RuntimeException) thrown;
        }
    }

    @Override
    protected void overrun() {
        throw new Runaway();
    }
}
