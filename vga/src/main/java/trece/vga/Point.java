package trece.vga;

/** A control point of a graphic, counted from its top left corner. Files hold 16 bits of each coordinate. */
public record Point(int x, int y) {
    /** The placeholder for a control point that the artist did not set. */
    public static final Point UNSET = new Point(-1, -1);
}
