package trece.vga.mode8;

import java.util.Arrays;

/**
 * The pieces that wait to be painted, sorted by their first column. {@link #takeNearest} starts from the leftmost and
 * moves to any overlapping piece that seems nearer. The comparisons are DIV's and are not a true depth order, so a sprite
 * sometimes shows through a wall's edge.
 */
final class PieceQueue {
    /** DIV drops every piece of a window after this many. */
    private static final int MAX_PIECES = 999;

    /** One more than can be added, so that there is always a spare to fill. */
    private final Piece[] pool = new Piece[MAX_PIECES + 1];

    private final Piece[] waiting = new Piece[MAX_PIECES];
    private int added;
    private int size;

    PieceQueue() {
        Arrays.setAll(pool, i -> new Piece());
    }

    void clear() {
        added = 0;
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** The piece to fill before {@link #addSpare}. */
    Piece spare() {
        return pool[added];
    }

    void addSpare() {
        if (added == MAX_PIECES) {
            return;
        }
        Piece piece = pool[added++];
        int at = 0;
        while (at < size && waiting[at].first < piece.first) {
            at++;
        }
        System.arraycopy(waiting, at, waiting, at + 1, size - at);
        waiting[at] = piece;
        size++;
    }

    /** Removes and returns the next piece to paint. Also discards those that it finds wholly hidden by a closed wall. */
    Piece takeNearest() {
        int best = 0;
        int next = 1;
        while (next < size && waiting[next].first < waiting[best].last) {
            Piece candidate = waiting[best];
            Piece rival = waiting[next];
            if (isNearer(rival, candidate)) {
                best = next++;
            } else if (candidate.wall != null && !candidate.wall.isOpen() && rival.last <= candidate.last) {
                remove(next);
            } else {
                next++;
            }
        }
        return remove(best);
    }

    private Piece remove(int at) {
        Piece piece = waiting[at];
        size--;
        System.arraycopy(waiting, at + 1, waiting, at, size - at);
        return piece;
    }

    /** Whether {@code b} is in front of {@code a}, which starts at or left of it. */
    private static boolean isNearer(Piece b, Piece a) {
        int end = Math.min(a.last, b.last);
        if (a.wall == null) {
            boolean withinRecedingWall =
                    b.firstDepth < b.lastDepth && b.firstDepth <= a.firstDepth && a.firstDepth <= b.lastDepth;
            return (a.first == b.first || withinRecedingWall ? b.depthAt(end) : b.firstDepth) < a.firstDepth;
        }
        if (a.first == b.first) {
            return a.firstDepth == b.firstDepth ? isNearerAtEnd(b, a) : b.firstDepth < a.firstDepth;
        }
        if (a.last == b.last) {
            return a.lastDepth == b.lastDepth ? b.firstDepth < a.depthAt(b.first) : b.lastDepth < a.lastDepth;
        }
        if (b.firstDepth == b.lastDepth) {
            boolean within = a.nearestDepth() < b.firstDepth && b.firstDepth < a.farthestDepth();
            return b.firstDepth < (within ? a.depthAt(end) : a.firstDepth);
        }
        boolean depthsOverlap = a.nearestDepth() <= b.farthestDepth() && b.nearestDepth() <= a.farthestDepth();
        return depthsOverlap ? isNearerAtEnd(b, a) : b.firstDepth < a.firstDepth;
    }

    /** Compares them at the last column that they share. */
    private static boolean isNearerAtEnd(Piece b, Piece a) {
        return a.last < b.last ? b.depthAt(a.last) < a.lastDepth : b.lastDepth < a.depthAt(b.last);
    }
}
