package trece.vm.library.file;

import trece.vm.builtin.Builtin;
import trece.vm.bus.Bus;
import trece.vm.fault.DivError;
import trece.vm.fault.Faults;
import trece.vm.files.Disk;
import trece.vm.library.heap.Heap;
import trece.vm.memory.Memory;

/** Whole files, to and from memory. */
public final class Transfers {
    private final Memory memory;
    private final Faults faults;
    private final Disk disk;
    private final Heap heap;
    private final Units units;
    private final DiskTime time;

    public Transfers(Bus bus, Heap heap) {
        memory = bus.memory();
        faults = bus.faults();
        disk = bus.disk();
        this.heap = heap;
        units = new Units(memory);
        time = new DiskTime(bus.watchdog());
    }

    @Builtin(
            name = "save",
            doc = "Writes length units of unit_size bytes to a file in the save folder. Returns 0 if it cannot.")
    public int save(int name, int address, int length) {
        long bytes = units.toBytes(length);
        if (!heap.isOwned(address, bytes)) {
            return faults.raise(DivError.WRITE_OUTSIDE_MEMORY, describe(address, bytes));
        }
        time.visit(bytes);
        return disk.store(memory.name(name), memory.readBytes(address, (int) bytes)) ? name : 0;
    }

    @Builtin(name = "load", doc = "Reads a whole file into memory from an address on.")
    public int load(int name, int address) {
        int unit = units.size();
        String fileName = memory.name(name);
        byte[] contents = disk.load(fileName);
        time.visit(contents == null ? 0 : contents.length);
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
