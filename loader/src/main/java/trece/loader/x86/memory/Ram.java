package trece.loader.x86.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * The memory that belongs to the DLLs: a margin, the stack, and above them whatever the loader puts there.
 *
 * <p>It is an {@code int[]}, so that translated code reaches an aligned word with one array instruction, and a byte with
 * a shift. That needs no inlining by the JIT compiler, and is quick in the JVM's interpreter too.
 */
public final class Ram implements Stateful {
    /** A power of two, and the stack lies at a multiple of it, so that one mask tells whether a pointer is in it. */
    public static final int STACK_BYTES = 512 << 10;

    /** So much memory lies on either side of the stack, which a pointer into it can reach with no further check. */
    public static final int STACK_MARGIN_BYTES = 32 << 10;

    /** A save state leaves out the pages that hold only zeros. */
    public static final int PAGE_BYTES = 4096;

    private static final int PAGE_WORDS = PAGE_BYTES / Integer.BYTES;

    private final int start;
    private final int[] words;
    private final int fixedBytes;

    /** Everything from this offset on is zero, so a save state need not look at the heap's unused part. */
    private int usedBytes;

    /** The stack starts at {@code stackStart}. After its upper margin come {@code dataBytes}, then {@code heapBytes}. */
    public Ram(int stackStart, int dataBytes, int heapBytes) {
        start = stackStart - STACK_MARGIN_BYTES;
        fixedBytes = wholePages(STACK_BYTES + 2 * STACK_MARGIN_BYTES + dataBytes);
        usedBytes = fixedBytes;
        words = new int[(fixedBytes + wholePages(heapBytes)) / Integer.BYTES];
    }

    public static int wholePages(int bytes) {
        return (bytes + PAGE_BYTES - 1) & -PAGE_BYTES;
    }

    /** Only the first {@link #usedBytes} may be written through this. */
    public int[] words() {
        return words;
    }

    public int start() {
        return start;
    }

    public int size() {
        return words.length * Integer.BYTES;
    }

    /** Never shrinks, and has no effect that x86 code can see. */
    public int usedBytes() {
        return usedBytes;
    }

    /** Whether an address lies below the heap, and so is always among the {@link #usedBytes}. */
    public boolean isFixed(int address) {
        return address >= start && address - start < fixedBytes;
    }

    public int stackStart() {
        return start + STACK_MARGIN_BYTES;
    }

    /** Whether all of {@code count} bytes from an address are in it. */
    public boolean contains(int address, int count) {
        return address >= start && address - start <= size() - count;
    }

    /** Reads 1, 2 or 4 bytes that it contains, zero-extended. */
    public int read(int address, int size) {
        return PackedWords.read(words, address - start, size);
    }

    public void write(int address, int size, int value) {
        useUpTo(address + size);
        PackedWords.write(words, address - start, size, value);
    }

    /** Copies bytes to a multiple of 4 below the heap. */
    public void write(int address, ByteBuffer bytes) {
        int whole = bytes.remaining() / Integer.BYTES;
        bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words, (address - start) >> 2, whole);
        for (int i = whole * Integer.BYTES; i < bytes.remaining(); i++) {
            write(address + i, Byte.BYTES, bytes.get(i));
        }
    }

    /** Zeroes whole words. */
    public void clear(int address, int bytes) {
        useUpTo(address + bytes);
        Arrays.fill(words, (address - start) >> 2, (address - start + bytes) >> 2, 0);
    }

    /** Must precede a write that ends at an address. */
    void useUpTo(int address) {
        if (address - start > usedBytes) {
            usedBytes = wholePages(address - start);
        }
    }

    @Override
    public void save(StateWriter out) {
        int[] blank = new int[PAGE_WORDS];
        out.putInt(words.length);
        for (int page = 0; page < usedBytes / Integer.BYTES; page += PAGE_WORDS) {
            if (!Arrays.equals(words, page, page + PAGE_WORDS, blank, 0, PAGE_WORDS)) {
                out.putInt(page);
                out.putInts(words, page, PAGE_WORDS);
            }
        }
        out.putInt(-1);
    }

    @Override
    public void load(StateReader in) {
        in.getInt(words.length, words.length);
        Arrays.fill(words, 0, usedBytes / Integer.BYTES, 0);
        int lastPage = words.length - PAGE_WORDS;
        for (int page = in.getInt(-1, lastPage); page >= 0; page = in.getInt(-1, lastPage)) {
            useUpTo(start + (page + PAGE_WORDS) * Integer.BYTES);
            in.getInts(words, page, PAGE_WORDS);
        }
    }
}
