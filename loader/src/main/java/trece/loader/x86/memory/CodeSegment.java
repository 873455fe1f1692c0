package trece.loader.x86.memory;

/** The code sections of one DLL, after relocation, where they lie in the address space. They never change. */
public final class CodeSegment {
    private final int start;
    private final byte[] bytes;

    public CodeSegment(int start, byte[] bytes) {
        this.start = start;
        this.bytes = bytes;
    }

    public int start() {
        return start;
    }

    public int size() {
        return bytes.length;
    }

    /** Whether all of {@code count} bytes from an address are in it. */
    public boolean contains(int address, int count) {
        return address >= start && address - start <= bytes.length - count;
    }

    /** A little-endian value of 1, 2 or 4 bytes, zero-extended. */
    public int read(int address, int size) {
        int value = 0;
        for (int i = size - 1; i >= 0; i--) {
            value = value << 8 | (bytes[address - start + i] & 0xFF);
        }
        return value;
    }
}
