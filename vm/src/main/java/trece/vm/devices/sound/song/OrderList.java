package trece.vm.devices.sound.song;

import java.util.List;

/**
 * The patterns of a song in the order of playing.
 *
 * @param restart where a song that loops goes from its end
 */
public record OrderList(List<Pattern> patterns, int restart) {
    public static final int MAX_LENGTH = 256;
    public static final int NOWHERE = -1;

    public int length() {
        return patterns.size();
    }

    public Pattern at(int order) {
        return patterns.get(order);
    }

    /** The first place from this one on that has rows, or {@link #NOWHERE} if the song ends before it. */
    public int playableFrom(int order) {
        int place = order;
        while (place < length() && at(place).equals(Pattern.SKIP)) {
            place++;
        }
        return place < length() && !at(place).equals(Pattern.END) ? place : NOWHERE;
    }

    long bytes() {
        return patterns.stream().distinct().mapToLong(Pattern::bytes).sum();
    }
}
