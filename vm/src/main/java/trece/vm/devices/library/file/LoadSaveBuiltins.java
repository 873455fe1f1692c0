package trece.vm.devices.library.file;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Memory;
import trece.vm.devices.library.heap.Heap;

/** {@code load} and {@code save}, which transfer whole files to and from memory. */
public final class LoadSaveBuiltins {
    private final Memory memory;
    private final FaultHandler faults;
    private final VirtualDisk disk;
    private final Heap heap;
    private final UnitSize units;
    private final IoCost ioCost;

    public LoadSaveBuiltins(MachineContext context, Heap heap) {
        memory = context.memory();
        faults = context.faults();
        disk = context.disk();
        this.heap = heap;
        units = new UnitSize(memory);
        ioCost = new IoCost(context.watchdog());
    }

    @Builtin(
            name = "save",
            doc = "Writes `length` units of unit_size bytes to a file in the save folder. Returns 0 if it" + " cannot.")
    public int save(int name, @Argument(Argument.Role.BLOCK_ADDRESS) int address, int length) {
        long bytes = units.toBytes(length);
        if (!heap.isOwned(address, bytes)) {
            return faults.raise(DivError.WRITE_OUTSIDE_MEMORY, describe(address, bytes));
        }
        ioCost.charge(bytes);
        disk.packed().remove(memory.name(name));
        return disk.store(memory.name(name), memory.readBytes(address, (int) bytes)) ? name : 0;
    }

    @Builtin(
            name = "load",
            doc = "Reads a file into memory at an address. Only whole ints are read: the last 1 to 3 bytes of a"
                    + " file whose size is not a multiple of 4 are dropped.")
    public int load(int name, @Argument(Argument.Role.BLOCK_ADDRESS) int address) {
        int unit = units.size();
        String fileName = memory.name(name);
        byte[] contents = disk.load(fileName);
        ioCost.charge(contents == null ? 0 : contents.length);
        if (contents == null) {
            return faults.raise(DivError.LOAD_FILE_MISSING, disk.explainMissing(fileName));
        }
        int inWholeCells = contents.length / Integer.BYTES * Integer.BYTES;
        if (!heap.isOwned(address, inWholeCells)) {
            return faults.raise(DivError.READ_OUTSIDE_MEMORY, fileName + ", " + describe(address, inWholeCells));
        }
        memory.writeBytes(address, 0, contents, inWholeCells / unit * unit);
        return name;
    }

    static String describe(int address, long bytes) {
        return bytes + " bytes at address " + address;
    }
}
