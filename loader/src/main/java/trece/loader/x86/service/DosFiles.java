package trece.loader.x86.service;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.memory.AddressSpace;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.files.OpenFile;
import trece.vm.core.files.VirtualDisk;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.core.text.Cp850;
import trece.vm.host.Host;

/** DOS's table of handles, over the console's disk. A result below 0 is the negated number of a DOS error. */
public final class DosFiles implements Stateful {
    static final int BAD_FUNCTION = -1, NO_FILE = -2, NO_HANDLE = -4, REFUSED = -5, BAD_HANDLE = -6, NO_MEMORY = -8;

    /** The handles below this are devices, which read as empty. What is written to them is a warning. */
    static final int FIRST_FILE = 5;

    static final int HANDLES = 20;

    /** What a search of the disk and a warning take, roughly. */
    static final int FUEL_PER_SEARCH = 100_000, FUEL_PER_LINE = 20_000;

    private static final int MAX_LINE_BYTES = 1000;

    private final VirtualDisk disk;
    private final Host host;
    private final FuelMeter watchdog;
    private final @Nullable OpenFile[] files = new OpenFile[HANDLES];
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    public DosFiles(VirtualDisk disk, Host host, FuelMeter watchdog) {
        this.disk = disk;
        this.host = host;
        this.watchdog = watchdog;
    }

    /** Opens a file with a mode of C's {@code fopen}, and gives the lowest free handle. */
    int open(String name, String mode) {
        watchdog.charge(FUEL_PER_SEARCH);
        for (int handle = FIRST_FILE; handle < HANDLES; handle++) {
            if (files[handle] == null) {
                files[handle] = disk.open(name, mode);
                return files[handle] != null ? handle : mode.startsWith("r") ? NO_FILE : REFUSED;
            }
        }
        return NO_HANDLE;
    }

    int close(int handle) {
        int result = commit(handle);
        if (result == 0) {
            files[handle] = null;
        }
        return result;
    }

    /** Sends what was written to the host's disk. */
    int commit(int handle) {
        OpenFile file = fileOf(handle);
        if (file != null && file.access().writes()) {
            watchdog.charge(FUEL_PER_SEARCH + (int) file.size());
            file.flush();
        }
        return isOpen(handle) ? 0 : BAD_HANDLE;
    }

    boolean isOpen(int handle) {
        return handle >= 0 && (handle < FIRST_FILE || fileOf(handle) != null);
    }

    /** Reads up to {@code count} bytes, which is unsigned, into memory, and gives how many there were. */
    int read(int handle, AddressSpace memory, int address, int count) {
        OpenFile file = fileOf(handle);
        if (file == null) {
            return isOpen(handle) ? 0 : BAD_HANDLE;
        }
        if (!file.access().reads()) {
            return REFUSED;
        }
        long left = Math.max(0, file.size() - file.position());
        byte[] bytes = file.read((int) Math.min(Integer.toUnsignedLong(count), left));
        watchdog.charge(bytes.length);
        memory.writeBytes(address, bytes);
        return bytes.length;
    }

    /** Writes {@code count} bytes, which is unsigned, and gives how many were written: none if the disk is full. */
    int write(int handle, AddressSpace memory, int address, int count) {
        OpenFile file = fileOf(handle);
        if (!isOpen(handle) || (file != null && !file.access().writes())) {
            return isOpen(handle) ? REFUSED : BAD_HANDLE;
        }
        if (count < 0 || count > VirtualDisk.QUOTA_BYTES) {
            return 0;
        }
        watchdog.charge(count);
        byte[] bytes = memory.readBytes(address, count);
        if (file == null) {
            writeToDevice(bytes);
        }
        return file == null || file.write(bytes) ? count : 0;
    }

    /** Seeks from the start, the position or the end (0, 1, 2), within the file, and gives the position. */
    int seek(int handle, int origin, int distance) {
        OpenFile file = fileOf(handle);
        if (!isOpen(handle) || origin > 2) {
            return isOpen(handle) ? BAD_FUNCTION : BAD_HANDLE;
        }
        if (file == null) {
            return 0;
        }
        long from = origin == 0 ? 0 : origin == 1 ? file.position() : file.size();
        file.seek(Math.max(0, Math.min(from + distance, file.size())));
        return (int) file.position();
    }

    /** Reports a last line that has no line end. */
    public void flushStandardError() {
        if (line.size() > 0) {
            host.warn("an x86 DLL wrote: " + Cp850.decode(line.toByteArray()));
            line.reset();
        }
    }

    /** The fuel does not depend on the unfinished line, which is not in a save state. */
    private void writeToDevice(byte[] bytes) {
        watchdog.charge(FUEL_PER_LINE / MAX_LINE_BYTES * bytes.length);
        for (byte character : bytes) {
            if (character != '\n' && character != '\r') {
                line.write(character);
            }
            if (character == '\n' || line.size() == MAX_LINE_BYTES) {
                flushStandardError();
            }
            watchdog.charge(character == '\n' ? FUEL_PER_LINE : 0);
        }
    }

    private @Nullable OpenFile fileOf(int handle) {
        return handle >= 0 && handle < HANDLES ? files[handle] : null;
    }

    @Override
    public void save(StateWriter out) {
        for (int handle = FIRST_FILE; handle < HANDLES; handle++) {
            OpenFile file = files[handle];
            out.putBoolean(file != null);
            if (file != null) {
                file.save(out);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        for (int handle = FIRST_FILE; handle < HANDLES; handle++) {
            files[handle] = in.getBoolean() ? disk.reopen(in) : null;
        }
    }
}
