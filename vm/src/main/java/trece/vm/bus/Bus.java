package trece.vm.bus;

import trece.vm.fault.Faults;
import trece.vm.fault.Watchdog;
import trece.vm.files.Disk;
import trece.vm.hook.Hooks;
import trece.vm.host.Host;
import trece.vm.memory.Memory;
import trece.vm.memory.Temporaries;
import trece.vm.process.ThinkerList;

/** The parts of a console that its devices share. */
public record Bus(
        Memory memory,
        Temporaries temporaries,
        Faults faults,
        Watchdog watchdog,
        ThinkerList thinkers,
        Disk disk,
        Hooks hooks,
        Host host) {}
