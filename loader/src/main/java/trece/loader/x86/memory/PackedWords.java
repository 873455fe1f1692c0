package trece.loader.x86.memory;

/** Reads and writes 1, 2 or 4 bytes of an {@code int[]}, little-endian, at any byte offset. */
final class PackedWords {
    private PackedWords() {}

    static int read(int[] words, int offset, int size) {
        int shift = (offset & 3) * Byte.SIZE;
        int value = words[offset >> 2] >>> shift;
        if ((offset & 3) + size > Integer.BYTES) {
            value |= words[(offset >> 2) + 1] << -shift;
        }
        return value & mask(size);
    }

    static void write(int[] words, int offset, int size, int value) {
        int index = offset >> 2;
        int shift = (offset & 3) * Byte.SIZE;
        int mask = mask(size);
        words[index] = (words[index] & ~(mask << shift)) | (value & mask) << shift;
        if ((offset & 3) + size > Integer.BYTES) {
            words[index + 1] = (words[index + 1] & ~(mask >>> -shift)) | (value & mask) >>> -shift;
        }
    }

    private static int mask(int size) {
        return -1 >>> (Integer.SIZE - size * Byte.SIZE);
    }
}
