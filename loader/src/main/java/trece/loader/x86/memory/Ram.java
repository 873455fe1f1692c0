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
    private static final int PAGE_WORDS = 1024;

    private final int start;
    private final int[] words;

    /** The stack's lowest address is {@code stackStart}, and {@code bytesAbove} follow its upper margin. */
    public Ram(int stackStart, int bytesAbove) {
        start = stackStart - STACK_MARGIN_BYTES;
        int pages = (STACK_BYTES + 2 * STACK_MARGIN_BYTES + bytesAbove - 1) / (PAGE_WORDS * Integer.BYTES) + 1;
        words = new int[pages * PAGE_WORDS];
    }

    public int[] words() {
        return words;
    }

    public int start() {
        return start;
    }

    public int size() {
        return words.length * Integer.BYTES;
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
        PackedWords.write(words, address - start, size, value);
    }

    /** Copies bytes to a multiple of 4. */
    public void write(int address, ByteBuffer bytes) {
        int whole = bytes.remaining() / Integer.BYTES;
        bytes.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words, (address - start) >> 2, whole);
        for (int i = whole * Integer.BYTES; i < bytes.remaining(); i++) {
            write(address + i, Byte.BYTES, bytes.get(i));
        }
    }

    /** Zeroes whole words. */
    public void clear(int address, int bytes) {
        Arrays.fill(words, (address - start) >> 2, (address - start + bytes) >> 2, 0);
    }

    @Override
    public void save(StateWriter out) {
        int[] blank = new int[PAGE_WORDS];
        out.putInt(words.length);
        for (int page = 0; page < words.length; page += PAGE_WORDS) {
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
        Arrays.fill(words, 0);
        int lastPage = words.length - PAGE_WORDS;
        for (int page = in.getInt(-1, lastPage); page >= 0; page = in.getInt(-1, lastPage)) {
            in.getInts(words, page, PAGE_WORDS);
        }
    }
}
