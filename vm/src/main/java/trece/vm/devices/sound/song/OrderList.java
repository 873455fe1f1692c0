package trece.vm.devices.sound.song;

import java.util.List;

/**
 * The patterns of a song in playing order.
 *
 * @param restart the position at which a looping song restarts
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

    /** The first position from {@code order} on that has rows, or {@link #NOWHERE} if the song ends before one. */
    public int playableFrom(int order) {
        int position = order;
        while (position < length() && at(position).equals(Pattern.SKIP)) {
            position++;
        }
        return position < length() && !at(position).equals(Pattern.END) ? position : NOWHERE;
    }

    long bytes() {
        return patterns.stream().distinct().mapToLong(Pattern::bytes).sum();
    }
}
