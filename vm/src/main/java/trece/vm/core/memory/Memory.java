package trece.vm.core.memory;

import java.util.Arrays;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.core.text.Cp850;

/**
 * The cells that hold every variable. Bytes and words are packed into them little-endian. An address that a cartridge
 * supplies goes through the methods here: outside memory they raise error 201, and a read then gives 0.
 */
public final class Memory implements Stateful {
    /** The cell before a string holds this plus the string's bound, which is its capacity less one. */
    public static final int STRING_MARK = 0xDAD00000;

    private static final int PAGE_CELLS = 1024;
    private static final int[] BLANK_PAGE = new int[PAGE_CELLS];

    private final MemoryMap map;
    private final int[] cells;
    private final FaultHandler faults;
    private final int firstId;
    private final int slotsEnd;
    private RecordWatcher watcher = (from, to) -> {};

    /** Notified of writes to process records, since a write may change the scheduling order. */
    public interface RecordWatcher {
        /** The cells {@code from..to - 1}, all within the slots, have been written. */
        void written(int from, int to);
    }

    public Memory(MemoryMap map, FaultHandler faults) {
        this.map = map;
        this.faults = faults;
        cells = new int[map.size()];
        firstId = map.firstId();
        slotsEnd = map.slotsEnd();
    }

    public MemoryMap map() {
        return map;
    }

    /** Where this program has a predefined global; for a table or a struct, its first cell. */
    public int address(Global global) {
        return map.address(global);
    }

    public int get(Global global) {
        return cells[map.address(global)];
    }

    public void set(Global global, int value) {
        cells[map.address(global)] = value;
    }

    /**
     * The array itself, for addresses that are known to be valid. Code that may have changed a process's priority or
     * reserved fields through it must call {@link #changed} afterwards.
     */
    public int[] cells() {
        return cells;
    }

    public void watchRecords(RecordWatcher watcher) {
        this.watcher = watcher;
    }

    /** Reports that these cells may have been written through {@link #cells}. */
    public void changed(int address, int count) {
        if (address < slotsEnd && address + count > firstId) {
            watcher.written(Math.max(address, firstId), Math.min(address + count, slotsEnd));
        }
    }

    /** Whether {@code count} cells from this address all exist. */
    public boolean contains(int address, long count) {
        return address >= 0 && count >= 0 && address + count <= cells.length;
    }

    public int read(int address) {
        return address >= 0 && address < cells.length ? cells[address] : outside(address);
    }

    public void write(int address, int value) {
        if (address >= 0 && address < cells.length) {
            cells[address] = value;
            changed(address, 1);
        } else {
            outside(address);
        }
    }

    /** Byte number {@code index}, which may be negative, counted from the cell at {@code address}. */
    public int readByte(int address, int index) {
        return read(address + (index >> 2)) >>> (index << 3) & 0xFF;
    }

    public void writeByte(int address, int index, int value) {
        writeBits(address + (index >> 2), 0xFF << (index << 3), value << (index << 3));
    }

    public int readWord(int address, int index) {
        return read(address + (index >> 1)) >>> (index << 4) & 0xFFFF;
    }

    public void writeWord(int address, int index, int value) {
        writeBits(address + (index >> 1), 0xFFFF << (index << 4), value << (index << 4));
    }

    /** Copies out {@code count} bytes; the caller has made sure that the count is reasonable. */
    public byte[] readBytes(int address, int count) {
        byte[] bytes = new byte[count];
        if (count > 0 && checkRange(address, count)) {
            for (int i = 0; i < count; i++) {
                bytes[i] = (byte) (cells[address + (i >> 2)] >>> (i << 3));
            }
        }
        return bytes;
    }

    /** Stores the first {@code count} of the bytes from byte number {@code index} on, leaving their neighbours. */
    public void writeBytes(int address, int index, byte[] bytes, int count) {
        int first = address + (index >> 2);
        int skip = index & 3;
        if (count > 0 && checkRange(first, (long) skip + count)) {
            for (int i = 0, at = skip; i < count; i++, at++) {
                int cell = first + (at >> 2);
                cells[cell] = (cells[cell] & ~(0xFF << (at << 3))) | (bytes[i] & 0xFF) << (at << 3);
            }
            changed(first, (skip + count + 3) >> 2);
        }
    }

    /** The number of bytes before the first 0, or before the end of memory. */
    public int stringLength(int address) {
        if (!checkRange(address, 1)) {
            return 0;
        }
        for (int at = address; at < cells.length; at++) {
            int zeros = (cells[at] - 0x01010101) & ~cells[at] & 0x80808080;
            if (zeros != 0) {
                return (at - address) * 4 + Integer.numberOfTrailingZeros(zeros) / 8;
            }
        }
        return (cells.length - address) * 4;
    }

    /** The string at an address, without its terminating 0. */
    public byte[] string(int address) {
        return readBytes(address, stringLength(address));
    }

    /** As {@link #string}, except that a value in 0..255 stands for that one character, and 0 for none. */
    public byte[] text(int value) {
        if (value >>> 8 != 0) {
            return string(value);
        }
        return value == 0 ? new byte[0] : new byte[] {(byte) value};
    }

    /** The string at an address, decoded from code page 850. */
    public String name(int address) {
        return Cp850.decode(string(address));
    }

    /** Stores a string and its terminating 0. */
    public void writeString(int address, byte[] text) {
        writeBytes(address, 0, Arrays.copyOf(text, text.length + 1), text.length + 1);
    }

    /** Raises error 201 and, if that is ignored, returns 0. */
    public int outside(int address) {
        return faults.raise(DivError.OUTSIDE_MEMORY, address + " is not in 0.." + (cells.length - 1));
    }

    private void writeBits(int address, int mask, int bits) {
        if (checkRange(address, 1)) {
            write(address, (cells[address] & ~mask) | (bits & mask));
        }
    }

    private boolean checkRange(int address, long bytes) {
        if (contains(address, (bytes + 3) >> 2)) {
            return true;
        }
        outside(contains(address, 1) ? cells.length : address);
        return false;
    }

    /**
     * Most of memory is never touched, so only non-zero pages are saved. Each has its address and length, so the page
     * size can change.
     */
    @Override
    public void save(StateWriter out) {
        for (int page = 0; page < cells.length; page += PAGE_CELLS) {
            int count = Math.min(PAGE_CELLS, cells.length - page);
            if (!Arrays.equals(cells, page, page + count, BLANK_PAGE, 0, count)) {
                out.putInt(page);
                out.putInts(cells, page, count);
            }
        }
        out.putInt(-1);
    }

    @Override
    public void load(StateReader in) {
        Arrays.fill(cells, 0);
        for (int page = in.getInt(-1, cells.length); page >= 0; page = in.getInt(-1, cells.length)) {
            int[] values = in.getInts();
            if (values.length > cells.length - page) {
                throw new StateException("it is damaged: it has more memory than the program");
            }
            System.arraycopy(values, 0, cells, page, values.length);
        }
    }
}
