package trece.vga;

/**
 * One character of a font. A width of 0 means that the font lacks it.
 *
 * @param yOffset the distance from the top of the line down to the first row
 */
public record Glyph(Bitmap bitmap, int yOffset) {
    public static final Glyph MISSING = new Glyph(new Bitmap(0, 0), 0);
}
