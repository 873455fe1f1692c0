package trece.vga.mode8;

/** A place in the world, relative to the view. All values are fixed point, and "left" is positive. */
final class Projection {
    /** How far ahead of the camera it is. */
    int depth;

    /** How far it lies left of the view's left edge, so above 0 if it is out of view on that side. */
    int pastLeft;

    /** How far it lies left of the view's right edge, so below 0 if it is out of view on that side. */
    int pastRight;

    /** The width of one column of the window at this depth. */
    int columnWidth;

    /** Its bearing from the camera's heading, in steps. */
    int bearing;

    void copyFrom(Projection other) {
        depth = other.depth;
        pastLeft = other.pastLeft;
        pastRight = other.pastRight;
        columnWidth = other.columnWidth;
        bearing = other.bearing;
    }

    /** How far it lies left of the ray through a column. */
    int pastColumn(int column) {
        return pastLeft + column * columnWidth;
    }
}
