package trece.loader.x86.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.X86Fault;

/**
 * Everything that x86 code can read or write. Any other address is a fault.
 *
 * <p>The top five bits of an address choose a window of 128 MB. Window 0 holds video memory, the DLLs' code and their
 * {@link Ram}. Each of the console's arrays starts a window of its own, where the DLL and the console see each other's
 * writes. Translated code reaches aligned values in RAM by itself, and calls the methods here for all else.
 */
public final class AddressSpace {
    public static final int WINDOW_BYTES = 1 << 27;

    private static final int WINDOW_SHIFT = 27;
    private static final int OFFSET_MASK = WINDOW_BYTES - 1;
    private static final int WINDOWS = 32;

    /** Within so many bytes of one of the console's byte arrays, reads give 0 and writes are dropped. */
    private static final int MARGIN_BYTES = 64 << 10;

    private static final int VIDEO_START = 0xA0000, VIDEO_BYTES = 0x10000;

    /** The longest text that a service reads. */
    private static final int MAX_TEXT_BYTES = 64 << 10;

    private static final byte[] UNMAPPED = {};
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final Ram ram;
    private final List<CodeSegment> code;
    private final byte[][] byteArrays = new byte[WINDOWS][];
    private final @Nullable WordWindow[] wordArrays = new WordWindow[WINDOWS];
    private byte[] video = UNMAPPED;

    /** One of the console's {@code int} arrays in the address space. It notes which elements were written. */
    public static final class WordWindow {
        private final int start;
        private final int[] words;
        private int firstWritten = Integer.MAX_VALUE;
        private int lastWritten = -1;

        private WordWindow(int start, int[] words) {
            this.start = start;
            this.words = words;
        }

        /** Tells of a range that covers what was written since the last time, if anything was. */
        public void reportWrites(RangeListener listener) {
            if (lastWritten >= 0) {
                listener.changed(firstWritten, lastWritten + 1 - firstWritten);
                firstWritten = Integer.MAX_VALUE;
                lastWritten = -1;
            }
        }

        private boolean contains(int address, int size) {
            return (address - start + size - 1) >> 2 < words.length;
        }

        private void write(int address, int size, int value) {
            PackedWords.write(words, address - start, size, value);
            firstWritten = Math.min(firstWritten, (address - start) >> 2);
            lastWritten = Math.max(lastWritten, (address - start + size - 1) >> 2);
        }
    }

    /** Takes a range of an array's elements. */
    public interface RangeListener {
        void changed(int first, int count);
    }

    public AddressSpace(Ram ram, List<CodeSegment> code) {
        this.ram = ram;
        this.code = List.copyOf(code);
        Arrays.fill(byteArrays, UNMAPPED);
    }

    public Ram ram() {
        return ram;
    }

    /** Puts an array at the start of a window, in place of any that was there. */
    public void mapBytes(int start, byte[] array) {
        byteArrays[start >>> WINDOW_SHIFT] = array;
    }

    public void unmapBytes(int start) {
        mapBytes(start, UNMAPPED);
    }

    /** Puts an array at the start of a window; a long one goes on into the next. */
    public WordWindow mapWords(int start, int[] array) {
        WordWindow window = new WordWindow(start, array);
        int first = start >>> WINDOW_SHIFT;
        Arrays.fill(wordArrays, first, first + 1 + array.length / (WINDOW_BYTES / Integer.BYTES), window);
        return window;
    }

    /** Puts the pixels that are shown at A0000h. */
    public void mapVideo(byte[] pixels) {
        video = pixels;
    }

    public int read8(int address) {
        byte[] array = byteArrays[address >>> WINDOW_SHIFT];
        int offset = address & OFFSET_MASK;
        return offset < array.length ? array[offset] & 0xFF : read(address, Byte.BYTES);
    }

    public void write8(int address, int value) {
        byte[] array = byteArrays[address >>> WINDOW_SHIFT];
        int offset = address & OFFSET_MASK;
        if (offset < array.length) {
            array[offset] = (byte) value;
        } else {
            write(address, Byte.BYTES, value);
        }
    }

    /** Reads 1, 2 or 4 bytes, zero-extended. */
    public int read(int address, int size) {
        if (ram.contains(address, size)) {
            return ram.read(address, size);
        }
        WordWindow window = wordArrays[address >>> WINDOW_SHIFT];
        if (window != null && window.contains(address, size)) {
            return PackedWords.read(window.words, address - window.start, size);
        }
        if (size == Byte.BYTES) {
            return readElsewhere(address);
        }
        byte[] array = bytesAt(address, Integer.BYTES);
        if (size == Integer.BYTES && array != null) {
            return (int) INTS.get(array, offsetOf(address));
        }
        int value = 0;
        for (int i = 0; i < size; i++) {
            value |= read8(address + i) << (i * Byte.SIZE);
        }
        return value;
    }

    /** Writes the low 1, 2 or 4 bytes of a value. */
    public void write(int address, int size, int value) {
        if (ram.contains(address, size)) {
            ram.write(address, size, value);
            return;
        }
        WordWindow window = wordArrays[address >>> WINDOW_SHIFT];
        byte[] array = bytesAt(address, size);
        if (window != null && window.contains(address, size)) {
            window.write(address, size, value);
        } else if (array != null && size == Integer.BYTES) {
            INTS.set(array, offsetOf(address), value);
        } else if (size > Byte.BYTES) {
            for (int i = 0; i < size; i++) {
                write8(address + i, value >> (i * Byte.SIZE));
            }
        } else if (array != null) {
            array[offsetOf(address)] = (byte) value;
        } else if (!isMargin(address)) {
            String why = codeAt(address) != null ? "which holds code" : "where there is no memory";
            throw new X86Fault("wrote to address " + X86Fault.hex(address) + ", " + why);
        }
    }

    public byte[] readBytes(int address, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) read8(address + i);
        }
        return bytes;
    }

    public void writeBytes(int address, byte[] bytes) {
        for (int i = 0; i < bytes.length; i++) {
            write8(address + i, bytes[i]);
        }
    }

    /** The bytes of a C string, without its final zero. */
    public byte[] readText(int address) {
        int length = 0;
        while (read8(address + length) != 0) {
            if (++length > MAX_TEXT_BYTES) {
                throw new X86Fault("passed a text of more than " + (MAX_TEXT_BYTES >> 10) + " KB");
            }
        }
        return readBytes(address, length);
    }

    /** The console's array, video memory included, that holds all of {@code count} bytes from an address. */
    byte @Nullable [] bytesAt(int address, int count) {
        byte[] array = isVideo(address) ? video : byteArrays[address >>> WINDOW_SHIFT];
        int length = isVideo(address) ? Math.min(array.length, VIDEO_BYTES) : array.length;
        return offsetOf(address) <= length - count ? array : null;
    }

    /** The index of an address in the array that {@link #bytesAt} gives. */
    static int offsetOf(int address) {
        return isVideo(address) ? address - VIDEO_START : address & OFFSET_MASK;
    }

    private int readElsewhere(int address) {
        byte[] array = bytesAt(address, 1);
        if (array != null) {
            return array[offsetOf(address)] & 0xFF;
        }
        CodeSegment segment = codeAt(address);
        if (segment != null) {
            return segment.read(address, 1);
        }
        if (isMargin(address)) {
            return 0;
        }
        throw new X86Fault("read address " + X86Fault.hex(address) + ", where there is no memory");
    }

    private @Nullable CodeSegment codeAt(int address) {
        for (int i = 0; i < code.size(); i++) {
            if (code.get(i).contains(address, 1)) {
                return code.get(i);
            }
        }
        return null;
    }

    /** Whether an address that is in no array is near one. */
    private boolean isMargin(int address) {
        int shifted = address + MARGIN_BYTES;
        int length = byteArrays[shifted >>> WINDOW_SHIFT].length;
        return isVideo(address) || (length > 0 && (shifted & OFFSET_MASK) < length + 2 * MARGIN_BYTES);
    }

    private static boolean isVideo(int address) {
        return (address & -VIDEO_BYTES) == VIDEO_START;
    }
}
