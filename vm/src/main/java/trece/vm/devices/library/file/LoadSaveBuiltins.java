package trece.vm.devices.library.file;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Memory;
import trece.vm.devices.library.heap.Heap;

/** Whole files, to and from memory. */
public final class LoadSaveBuiltins {
    private final Memory memory;
    private final FaultHandler faults;
    private final VirtualDisk disk;
    private final Heap heap;
    private final UnitSize units;
    private final IoCost time;

    public LoadSaveBuiltins(MachineContext context, Heap heap) {
        memory = context.memory();
        faults = context.faults();
        disk = context.disk();
        this.heap = heap;
        units = new UnitSize(memory);
        time = new IoCost(context.watchdog());
    }

    @Builtin(
            name = "save",
            doc = "Writes length units of unit_size bytes to a file in the save folder. Returns 0 if it cannot.")
    public int save(int name, int address, int length) {
        long bytes = units.toBytes(length);
        if (!heap.isOwned(address, bytes)) {
            return faults.raise(DivError.WRITE_OUTSIDE_MEMORY, describe(address, bytes));
        }
        time.charge(bytes);
        return disk.store(memory.name(name), memory.readBytes(address, (int) bytes)) ? name : 0;
    }

    @Builtin(name = "load", doc = "Reads a whole file into memory from an address on.")
    public int load(int name, int address) {
        int unit = units.size();
        String fileName = memory.name(name);
        byte[] contents = disk.load(fileName);
        time.charge(contents == null ? 0 : contents.length);
        if (contents == null) {
            return faults.raise(DivError.LOAD_FILE_MISSING, disk.explainMissing(fileName));
        }
        int inWholeWords = contents.length / Integer.BYTES * Integer.BYTES;
        if (!heap.isOwned(address, inWholeWords)) {
            return faults.raise(DivError.READ_OUTSIDE_MEMORY, fileName + ", " + describe(address, inWholeWords));
        }
        memory.writeBytes(address, 0, contents, inWholeWords / unit * unit);
        return name;
    }

    static String describe(int address, long bytes) {
        return bytes + " bytes at address " + address;
    }
}
