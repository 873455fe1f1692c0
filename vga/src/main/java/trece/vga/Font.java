package trece.vga;

import java.util.List;

/** A glyph for each character of code page 850. */
public final class Font {
    public static final int CHARACTERS = 256;

    private final List<Glyph> glyphs;
    private final int lineHeight;
    private final int missingAdvance;

    public Font(List<Glyph> glyphs) {
        if (glyphs.size() != CHARACTERS) {
            throw new IllegalArgumentException("a font has 256 glyphs, not " + glyphs.size());
        }
        this.glyphs = List.copyOf(glyphs);
        int lowest = 0;
        int widths = 0;
        int present = 0;
        for (Glyph glyph : glyphs) {
            Bitmap bitmap = glyph.bitmap();
            lowest = bitmap.height() == 0 ? lowest : Math.max(lowest, glyph.yOffset() + bitmap.height());
            widths += bitmap.width();
            present += bitmap.width() == 0 ? 0 : 1;
        }
        lineHeight = lowest;
        missingAdvance = widths / Math.max(present, 1) / 2;
    }

    public List<Glyph> glyphs() {
        return glyphs;
    }

    /** The glyph for a character's low byte. */
    public Glyph glyph(int character) {
        return glyphs.get(character & 0xFF);
    }

    public int lineHeight() {
        return lineHeight;
    }

    /**
     * The horizontal advance of a character. For one that the font lacks, usually the space, it is half the mean width.
     */
    public int advance(int character) {
        int width = glyph(character).bitmap().width();
        return width == 0 ? missingAdvance : width;
    }

    /** The width of the first {@code length} characters. */
    public int width(byte[] text, int length) {
        int width = 0;
        for (int i = 0; i < length; i++) {
            width += advance(text[i]);
        }
        return width;
    }
}
