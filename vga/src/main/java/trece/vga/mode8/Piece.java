package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.mul;

import org.jspecify.annotations.Nullable;

/** A wall or a sprite that has been projected, and waits to be painted. Pieces are reused from window to window. */
final class Piece {
    /** It covers the columns from {@code first} up to but not including {@code last}, which may lie outside the window. */
    int first;

    int last;

    /** The fixed-point depths at those two ends. */
    int firstDepth;

    int lastDepth;

    /** Null for a sprite. */
    @Nullable
    Wall wall;

    /** Null for a wall. */
    @Nullable
    Billboard billboard;

    boolean seenFromBehind;

    /** The wall's left end on the screen, or the sprite's position. */
    final Projection left = new Projection();

    /** The wall's right end. */
    final Projection right = new Projection();

    /** How far along the wall the ray through a column hits it, from 0 at its left end to 1 at its right. */
    int fractionAt(int column) {
        int past = left.pastColumn(column);
        return div(past, past - right.pastColumn(column));
    }

    int depthAt(int column) {
        return wall == null ? firstDepth : depthBetween(left.pastColumn(column), right.pastColumn(column));
    }

    /** The depth at which the wall crosses a ray, given how far left of that ray its two ends lie. */
    int depthBetween(int leftPast, int rightPast) {
        return left.depth + mul(div(leftPast, leftPast - rightPast), right.depth - left.depth);
    }

    int nearestDepth() {
        return Math.min(firstDepth, lastDepth);
    }

    int farthestDepth() {
        return Math.max(firstDepth, lastDepth);
    }
}
