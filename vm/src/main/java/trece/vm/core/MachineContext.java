package trece.vm.core;

import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Memory;
import trece.vm.core.memory.TemporaryStrings;
import trece.vm.core.process.ThinkerList;
import trece.vm.host.Host;

/** The parts of a console that its devices share. */
public record MachineContext(
        Memory memory,
        TemporaryStrings temporaries,
        FaultHandler faults,
        Watchdog watchdog,
        ThinkerList thinkers,
        VirtualDisk disk,
        Hooks hooks,
        Host host) {}
