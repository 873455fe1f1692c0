package trece.vm.devices.library.file;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.io.IOException;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.memory.Memory;
import trece.vm.devices.library.heap.Heap;

/** The encryption and compression built-ins. Loading a file never decrypts or decompresses it automatically. */
public final class CryptBuiltins {
    private static final int MEMORY_SALT = 33;
    private static final int FUEL_PER_BYTE = 10;

    private final Memory memory;
    private final FaultHandler faults;
    private final VirtualDisk disk;
    private final Heap heap;
    private final IoCost ioCost;

    /** Returns a file's new contents, or the same array to leave it unchanged. */
    private interface Rewrite {
        byte[] apply(byte[] contents) throws IOException;
    }

    public CryptBuiltins(MachineContext context, Heap heap) {
        memory = context.memory();
        faults = context.faults();
        disk = context.disk();
        this.heap = heap;
        ioCost = new IoCost(context.watchdog());
    }

    @Builtin(
            name = "encode",
            doc = "Encrypts `cells` ints of memory with a key, or decrypts them, and returns 1.",
            origin = DIV2)
    public int encode(int address, int cells, int key) {
        long count = (long) cells * Integer.BYTES;
        if (!heap.isOwned(address, count)) {
            return faults.raise(DivError.ENCODE_OUTSIDE_MEMORY, LoadSaveBuiltins.describe(address, count));
        }
        ioCost.charge(count * FUEL_PER_BYTE);
        byte[] bytes = memory.readBytes(address, (int) count);
        DivFileCodecs.scramble(bytes, 0, cells + MEMORY_SALT, memory.string(key));
        memory.writeBytes(address, 0, bytes, bytes.length);
        return 1;
    }

    @Builtin(name = "encode_file", doc = "Encrypts the files that match a mask, and returns 1.", origin = DIV2)
    public int encodeFile(int mask, int key) {
        byte[] secret = memory.string(key);
        return rewrite(mask, contents -> DivFileCodecs.encode(contents, secret));
    }

    @Builtin(name = "decode_file", doc = "Undoes encode_file, given the same key, and returns 1.", origin = DIV2)
    public int decodeFile(int mask, int key) {
        byte[] secret = memory.string(key);
        return rewrite(mask, contents -> DivFileCodecs.decode(contents, secret));
    }

    @Builtin(name = "compress_file", doc = "Compresses the files that match a mask, and returns 1.", origin = DIV2)
    public int compressFile(int mask) {
        return rewrite(mask, DivFileCodecs::compress);
    }

    @Builtin(name = "uncompress_file", doc = "Undoes compress_file, and returns 1.", origin = DIV2)
    public int uncompressFile(int mask) {
        return rewrite(mask, DivFileCodecs::uncompress);
    }

    private int rewrite(int mask, Rewrite rewrite) {
        ioCost.charge(0);
        for (VirtualDisk.Entry entry : disk.list(memory.name(mask))) {
            if (!entry.isFolder() && !rewrite(entry, rewrite)) {
                return 0;
            }
        }
        return 1;
    }

    private boolean rewrite(VirtualDisk.Entry file, Rewrite rewrite) {
        ioCost.charge(file.size() * FUEL_PER_BYTE);
        byte[] contents = disk.read(file.name());
        try {
            byte[] changed = contents == null ? null : rewrite.apply(contents);
            if (changed != null
                    && (changed == contents || disk.store(file.name().toString(), changed))) {
                return true;
            }
            faults.raise(DivError.FILE_MISSING, file.name() + " cannot be rewritten");
        } catch (IOException e) {
            faults.raise(DivError.NO_MEMORY, file.name() + " cannot be unpacked: " + e.getMessage());
        }
        return false;
    }
}
