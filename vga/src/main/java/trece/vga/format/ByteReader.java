package trece.vga.format;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Reads little-endian values from a file, in sequence or at any offset. Every byte past the end is 0, so the reader of a
 * format checks only the lengths that it cannot do without.
 */
public class ByteReader {
    /** The encoding of text fields. Every byte is a character, so a field is written back as it was read. */
    static final Charset TEXT = Charset.forName("IBM850");

    private final ByteBuffer file;
    private long position;
    private boolean overran;

    public ByteReader(byte[] file) {
        this(file, 0);
    }

    public ByteReader(byte[] file, long position) {
        this(ByteBuffer.wrap(file), position);
    }

    private ByteReader(ByteBuffer file, long position) {
        this.file = file;
        this.position = position;
    }

    /** A reader with the same offsets that starts at {@code start}, and for which the file ends at {@code end}. */
    public final ByteReader range(long start, long end) {
        return new ByteReader(file.slice(0, available(0, end)), start);
    }

    public final int length() {
        return file.limit();
    }

    /** How many of the {@code count} bytes from an offset exist. */
    public final int available(long offset, long count) {
        return (int) Math.max(0, Math.min(count, length() - offset));
    }

    public final int s8(long offset) {
        return offset >= 0 && offset < length() ? file.get((int) offset) : 0;
    }

    public final int u8(long offset) {
        return s8(offset) & 0xFF;
    }

    public final int u16(long offset) {
        return u8(offset) | u8(offset + 1) << 8;
    }

    public final int u16BigEndian(long offset) {
        return u8(offset) << 8 | u8(offset + 1);
    }

    public final long u32(long offset) {
        return u16(offset) | (long) u16(offset + 2) << 16;
    }

    /** Whether the bytes at an offset are these Latin-1 characters. */
    public final boolean has(long offset, String text) {
        for (int i = 0; i < text.length(); i++) {
            if (u8(offset + i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    public final long position() {
        return position;
    }

    public final void seek(long position) {
        this.position = position;
    }

    public final long remaining() {
        return length() - position;
    }

    /** Whether a sequential read has gone outside the file. */
    public final boolean hasOverrun() {
        return overran;
    }

    public final int u8() {
        overran |= position < 0 || position >= length();
        return u8(position++);
    }

    public final int u16() {
        return u8() | u8() << 8;
    }

    public final int i16() {
        return (short) u16();
    }

    public final int i32() {
        return u16() | u16() << 16;
    }

    public final byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        int present = position < 0 ? 0 : available(position, count);
        if (present > 0) {
            file.get((int) position, bytes, 0, present);
        }
        overran |= present < count;
        position += count;
        return bytes;
    }

    /** Reads a fixed-size text field, without its trailing zeros. */
    public final String text(int size) {
        byte[] field = bytes(size);
        int length = size;
        while (length > 0 && field[length - 1] == 0) {
            length--;
        }
        return new String(Arrays.copyOf(field, length), TEXT);
    }
}
