package trece.vga;

/** A control point of a graphic, counted from its top left corner. Files hold 16 bits of each coordinate. */
public record Point(int x, int y) {
    /** Stands in the list for a point that the artist did not place. */
    public static final Point UNSET = new Point(-1, -1);
}
