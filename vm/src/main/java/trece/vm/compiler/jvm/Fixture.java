package trece.vm.compiler.jvm;

import trece.vm.fault.Faults;
import trece.vm.fault.Watchdog;
import trece.vm.host.Host;
import trece.vm.memory.Memory;
import trece.vm.process.Calls;
import trece.vm.process.Parking;

/** The parts of a console that any generated code may need. */
public enum Fixture {
    CELLS(int[].class),
    MEMORY(Memory.class),
    CALLS(Calls.class),
    PARKING(Parking.class),
    FAULTS(Faults.class),
    WATCHDOG(Watchdog.class),
    INTRINSICS(Intrinsics.class),
    HOST(Host.class);

    private final Class<?> type;

    Fixture(Class<?> type) {
        this.type = type;
    }

    Class<?> type() {
        return type;
    }
}
