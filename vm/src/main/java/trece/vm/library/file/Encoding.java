package trece.vm.library.file;

import static trece.vm.builtin.Builtin.Origin.DIV2;

import java.io.IOException;
import trece.vm.builtin.Builtin;
import trece.vm.bus.Bus;
import trece.vm.fault.DivError;
import trece.vm.fault.Faults;
import trece.vm.files.Disk;
import trece.vm.library.heap.Heap;
import trece.vm.memory.Memory;

/** Scrambling and packing. Nothing that reads files undoes either by itself. */
public final class Encoding {
    private static final int MEMORY_SALT = 33;
    private static final int NANOS_PER_BYTE = 10;

    private final Memory memory;
    private final Faults faults;
    private final Disk disk;
    private final Heap heap;
    private final DiskTime time;

    /** Gives a file's new contents, or the same array to leave it alone. */
    private interface Rewrite {
        byte[] apply(byte[] contents) throws IOException;
    }

    public Encoding(Bus bus, Heap heap) {
        memory = bus.memory();
        faults = bus.faults();
        disk = bus.disk();
        this.heap = heap;
        time = new DiskTime(bus.watchdog());
    }

    @Builtin(name = "encode", doc = "Scrambles memory with a key, or unscrambles it, and returns 1.", origin = DIV2)
    public int encode(int address, int words, int key) {
        long count = (long) words * Integer.BYTES;
        if (!heap.isOwned(address, count)) {
            return faults.raise(DivError.ENCODE_OUTSIDE_MEMORY, Transfers.describe(address, count));
        }
        time.visit(count * NANOS_PER_BYTE);
        byte[] bytes = memory.readBytes(address, (int) count);
        Wrappers.scramble(bytes, 0, words + MEMORY_SALT, memory.string(key));
        memory.writeBytes(address, 0, bytes, bytes.length);
        return 1;
    }

    @Builtin(name = "encode_file", doc = "Scrambles the files that match a mask, and returns 1.", origin = DIV2)
    public int encodeFile(int mask, int key) {
        byte[] secret = memory.string(key);
        return rewrite(mask, contents -> Wrappers.encode(contents, secret));
    }

    @Builtin(name = "decode_file", doc = "Undoes encode_file, given the same key, and returns 1.", origin = DIV2)
    public int decodeFile(int mask, int key) {
        byte[] secret = memory.string(key);
        return rewrite(mask, contents -> Wrappers.decode(contents, secret));
    }

    @Builtin(name = "compress_file", doc = "Packs the files that match a mask, and returns 1.", origin = DIV2)
    public int compressFile(int mask) {
        return rewrite(mask, Wrappers::compress);
    }

    @Builtin(name = "uncompress_file", doc = "Undoes compress_file, and returns 1.", origin = DIV2)
    public int uncompressFile(int mask) {
        return rewrite(mask, Wrappers::uncompress);
    }

    private int rewrite(int mask, Rewrite rewrite) {
        time.visit(0);
        for (Disk.Entry entry : disk.list(memory.name(mask))) {
            if (!entry.isFolder() && !rewrite(entry, rewrite)) {
                return 0;
            }
        }
        return 1;
    }

    private boolean rewrite(Disk.Entry file, Rewrite rewrite) {
        time.visit(file.size() * NANOS_PER_BYTE);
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
