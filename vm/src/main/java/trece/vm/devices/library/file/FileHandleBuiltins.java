package trece.vm.devices.library.file;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.files.OpenFile;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.library.heap.Heap;

/**
 * {@code fopen} and the other built-ins for open files. Handles are 1, 3, ... 63: odd, so that DIV treats them as true.
 */
public final class FileHandleBuiltins implements Stateful {
    private static final int MAX_OPEN = 32;
    private static final int SEEK_SET = 0;
    private static final int SEEK_CUR = 1;
    private static final int SEEK_END = 2;

    private final Memory memory;
    private final FaultHandler faults;
    private final VirtualDisk disk;
    private final Heap heap;
    private final UnitSize units;
    private final IoCost ioCost;
    private final @Nullable OpenFile[] files = new OpenFile[MAX_OPEN];

    public FileHandleBuiltins(MachineContext context, Heap heap) {
        memory = context.memory();
        faults = context.faults();
        disk = context.disk();
        this.heap = heap;
        units = new UnitSize(memory);
        ioCost = new IoCost(context.watchdog());
    }

    @Builtin(
            name = "fopen",
            doc = "Opens a file in mode \"r\", \"w\", \"a\", \"r+\", \"w+\" or \"a+\". Returns its handle, or 0.",
            origin = DIV2)
    public int fopen(int name, int mode) {
        disk.packed().remove(memory.name(name));
        String letters = memory.name(mode);
        for (int i = 0; i < letters.length(); i++) {
            if ("rwa+".indexOf(letters.charAt(i)) < 0) {
                return faults.raise(DivError.BAD_FILE_MODE, "'" + letters.charAt(i) + "' is none of r, w, a and +");
            }
        }
        int slot = Arrays.asList(files).indexOf(null);
        if (slot < 0) {
            return faults.raise(DivError.NO_FREE_HANDLE, "the limit is " + MAX_OPEN);
        }
        ioCost.charge(0);
        files[slot] = disk.open(memory.name(name), letters);
        return files[slot] == null ? 0 : slot * 2 + 1;
    }

    @Builtin(
            name = "fclose",
            doc = "Closes a file and returns 1. Handle 0 closes all, and returns how many there were.",
            origin = DIV2)
    public int fclose(int handle) {
        if (handle == 0) {
            int count = flush();
            Arrays.fill(files, null);
            return count;
        }
        OpenFile file = file(handle);
        if (file == null) {
            return handle;
        }
        flush(file);
        files[handle / 2] = null;
        return 1;
    }

    @Builtin(name = "fread", doc = "Reads `length` units of unit_size bytes into memory, and returns 1.", origin = DIV2)
    public int fread(int address, int length, int handle) {
        long wanted = units.toBytes(length);
        OpenFile file = file(handle);
        if (file == null) {
            return address;
        }
        if (!heap.isOwned(address, wanted)) {
            return faults.raise(DivError.READ_OUTSIDE_MEMORY, LoadSaveBuiltins.describe(address, wanted));
        }
        byte[] bytes = file.read((int) wanted);
        ioCost.chargeTransfer(bytes.length);
        if (wanted - bytes.length >= units.size()) {
            memory.writeBytes(address, 0, bytes, bytes.length);
            String cause = file.access().reads() ? " ends too soon" : " is not open for reading";
            return faults.raise(DivError.READ_FAILED, file.name() + cause);
        }
        memory.writeBytes(address, 0, bytes.length < wanted ? Arrays.copyOf(bytes, (int) wanted) : bytes, (int) wanted);
        return 1;
    }

    @Builtin(
            name = "fwrite",
            doc = "Writes `length` units of unit_size bytes from memory, and returns 1.",
            origin = DIV2)
    public int fwrite(int address, int length, int handle) {
        long bytes = units.toBytes(length);
        OpenFile file = file(handle);
        if (file == null) {
            return address;
        }
        if (!heap.isOwned(address, bytes)) {
            return faults.raise(DivError.WRITE_OUTSIDE_MEMORY, LoadSaveBuiltins.describe(address, bytes));
        }
        ioCost.chargeTransfer(bytes);
        if (!file.write(memory.readBytes(address, (int) bytes))) {
            String cause = file.access().writes() ? " would overfill the save folder" : " is not open for writing";
            return faults.raise(DivError.WRITE_FAILED, file.name() + cause);
        }
        return 1;
    }

    @Builtin(name = "fseek", doc = "Moves to an offset, in units, from seek_set, seek_cur or seek_end.", origin = DIV2)
    public int fseek(int handle, int offset, int from) {
        long bytes = units.toBytes(offset);
        OpenFile file = file(handle);
        if (file == null) {
            return handle;
        }
        switch (from) {
            case SEEK_SET -> file.seek(bytes);
            case SEEK_CUR -> file.seek(file.position() + bytes);
            case SEEK_END -> file.seek(file.size() + bytes);
            default -> {}
        }
        return 0;
    }

    @Builtin(name = "ftell", doc = "Returns the position in a file, in units, rounded up.", origin = DIV2)
    public int ftell(int handle) {
        OpenFile file = file(handle);
        int position = units.fromBytes(file == null ? 0 : file.position());
        return file == null ? handle : position;
    }

    @Builtin(name = "filelength", doc = "Returns the size of an open file, in units, rounded up.", origin = DIV2)
    public int filelength(int handle) {
        OpenFile file = file(handle);
        int size = units.fromBytes(file == null ? 0 : file.size());
        return file == null ? handle : size;
    }

    @Builtin(name = "flush", doc = "Writes all open files to the disk, and returns how many there are.", origin = DIV2)
    public int flush() {
        int count = 0;
        for (OpenFile file : files) {
            if (file != null) {
                flush(file);
                count++;
            }
        }
        return count;
    }

    private void flush(OpenFile file) {
        if (file.access().writes()) {
            file.flush();
            ioCost.charge(file.size());
        }
    }

    private @Nullable OpenFile file(int handle) {
        OpenFile file = handle % 2 == 1 && handle / 2 < MAX_OPEN ? files[handle / 2] : null;
        if (file == null) {
            faults.raise(DivError.NO_SUCH_HANDLE, handle == 0 ? "0, which fopen gives when it fails" : "" + handle);
        }
        return file;
    }

    @Override
    public void save(StateWriter out) {
        for (OpenFile file : files) {
            out.putBoolean(file != null);
            if (file != null) {
                file.save(out);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        for (int slot = 0; slot < MAX_OPEN; slot++) {
            files[slot] = in.getBoolean() ? disk.reopen(in) : null;
        }
    }
}
