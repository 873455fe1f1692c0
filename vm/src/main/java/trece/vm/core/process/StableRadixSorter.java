package trece.vm.core.process;

import java.util.Arrays;

/**
 * Sorts items from the greatest key to the least, keeping the order of equals: DIV's rule for both priority and depth.
 * A radix sort over just the bits in which the keys differ makes it linear, and once grown it allocates nothing.
 */
public final class StableRadixSorter {
    private static final int DIGIT_BITS = 8;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final int[] starts = new int[DIGIT_MASK + 2];

    /** The key in the high half, the item in the low. */
    private long[] entries = new long[64];

    private long[] spare = new long[64];
    private int size;
    private int least = Integer.MAX_VALUE;
    private int greatest = Integer.MIN_VALUE;

    public void clear() {
        size = 0;
        least = Integer.MAX_VALUE;
        greatest = Integer.MIN_VALUE;
    }

    public void add(int key, int item) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, size * 2);
            spare = new long[size * 2];
        }
        entries[size++] = (long) key << 32 | Integer.toUnsignedLong(item);
        least = Math.min(least, key);
        greatest = Math.max(greatest, key);
    }

    public void sort() {
        int bits = size < 2 ? 0 : Integer.SIZE - Integer.numberOfLeadingZeros(greatest - least);
        for (int shift = 0; shift < bits; shift += DIGIT_BITS) {
            distribute(shift);
        }
    }

    public int size() {
        return size;
    }

    public int key(int rank) {
        return (int) (entries[rank] >> 32);
    }

    public int item(int rank) {
        return (int) entries[rank];
    }

    private void distribute(int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < size; i++) {
            starts[digit(i, shift) + 1]++;
        }
        for (int digit = 1; digit <= DIGIT_MASK; digit++) {
            starts[digit] += starts[digit - 1];
        }
        long[] sorted = spare;
        for (int i = 0; i < size; i++) {
            sorted[starts[digit(i, shift)]++] = entries[i];
        }
        spare = entries;
        entries = sorted;
    }

    private int digit(int rank, int shift) {
        return ((greatest - key(rank)) >>> shift) & DIGIT_MASK;
    }
}
