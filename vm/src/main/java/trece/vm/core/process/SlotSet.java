package trece.vm.core.process;

import java.util.Arrays;

/** A set of slot numbers. Unlike a {@code BitSet} it has a fixed size, which makes calls and returns faster. */
final class SlotSet {
    private final long[] words;

    /** The last bit is never set, so a search for a missing slot always ends. */
    SlotSet(int capacity) {
        words = new long[(capacity >> 6) + 1];
    }

    void add(int slot) {
        words[slot >> 6] |= 1L << slot;
    }

    void remove(int slot) {
        words[slot >> 6] &= ~(1L << slot);
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    /** A bit for each of the 64 slots from {@code 64 * group} on. */
    long group(int group) {
        return words[group];
    }

    /** The lowest slot that is not in the set, given that all below {@code from} are. */
    int firstMissing(int from) {
        int word = from >> 6;
        while (words[word] == -1) {
            word++;
        }
        return (word << 6) + Long.numberOfTrailingZeros(~words[word]);
    }

    /** The lowest slot of the set in {@code from..end - 1}, or -1; the set has none from {@code end} on. */
    int next(int from, int end) {
        long mask = -1L << from;
        for (int word = from >> 6; word << 6 < end; word++, mask = -1) {
            if ((words[word] & mask) != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(words[word] & mask);
            }
        }
        return -1;
    }
}
