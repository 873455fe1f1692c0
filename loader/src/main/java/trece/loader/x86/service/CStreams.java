package trece.loader.x86.service;

import java.util.regex.Pattern;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.memory.AddressSpace;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * {@code div_fopen} and {@code div_fclose}. A stream is a {@code FILE} of Watcom's C library in RAM, followed by its
 * buffer. The DLL's own copy of the library reads and writes it, and calls DOS with the handle that it holds.
 */
public final class CStreams implements Stateful {
    /** The fields of a {@code FILE}. */
    private static final int NEXT = 0,
            COUNT = 4,
            BUFFER = 8,
            FLAGS = 12,
            HANDLE = 16,
            BUFFER_SIZE = 20,
            FILE_BYTES = 32;

    /** Its flags. */
    private static final int READ = 1, WRITE = 2, BINARY = 0x40, APPEND = 0x80, FULLY_BUFFERED = 0x100, DIRTY = 0x1000;

    private static final int BUFFER_BYTES = 4096;
    private static final int STREAM_BYTES = FILE_BYTES + BUFFER_BYTES;
    private static final Pattern MODE = Pattern.compile("[rwa][+bt]*");

    private final AddressSpace memory;
    private final int start;
    private final DosFiles files;

    /** Bit {@code n} is set while the stream that was opened with handle {@code n} is open. */
    private int open;

    /** A stream for each handle lies from {@code start} on. */
    public CStreams(AddressSpace memory, int start, DosFiles files) {
        this.memory = memory;
        this.start = start;
        this.files = files;
    }

    /** The address of a new stream, or 0. */
    public int open(String name, String mode) {
        int handle = MODE.matcher(mode).matches() ? files.open(name, mode) : DosFiles.REFUSED;
        if (handle < 0) {
            return 0;
        }
        int access = mode.contains("+") ? READ | WRITE : mode.startsWith("r") ? READ : WRITE;
        int stream = streamOf(handle);
        memory.ram().clear(stream, STREAM_BYTES);
        set(stream, NEXT, stream + FILE_BYTES);
        set(stream, BUFFER, stream + FILE_BYTES);
        set(
                stream,
                FLAGS,
                FULLY_BUFFERED | access | (mode.contains("b") ? BINARY : 0) | (mode.startsWith("a") ? APPEND : 0));
        set(stream, HANDLE, handle);
        set(stream, BUFFER_SIZE, BUFFER_BYTES);
        open |= 1 << handle;
        return stream;
    }

    /** Writes what is waiting, and closes the handle. Ignores an address that is not an open stream's. */
    public void close(int stream) {
        for (int handle = DosFiles.FIRST_FILE; handle < DosFiles.HANDLES; handle++) {
            if (stream == streamOf(handle) && (open & 1 << handle) != 0) {
                open &= ~(1 << handle);
                if ((get(stream, FLAGS) & DIRTY) != 0) {
                    files.write(handle, memory, get(stream, NEXT) - get(stream, COUNT), get(stream, COUNT));
                }
                files.close(handle);
            }
        }
    }

    /** Closes every stream, and then throws the first fault that one of them had. */
    public void closeAll() {
        X86Fault first = null;
        for (int handle = DosFiles.FIRST_FILE; handle < DosFiles.HANDLES; handle++) {
            try {
                close(streamOf(handle));
            } catch (X86Fault fault) {
                first = first == null ? fault : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    private int streamOf(int handle) {
        return start + (handle - DosFiles.FIRST_FILE) * STREAM_BYTES;
    }

    private int get(int stream, int field) {
        return memory.read(stream + field, Integer.BYTES);
    }

    private void set(int stream, int field, int value) {
        memory.write(stream + field, Integer.BYTES, value);
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(open);
    }

    @Override
    public void load(StateReader in) {
        open = in.getInt();
    }
}
