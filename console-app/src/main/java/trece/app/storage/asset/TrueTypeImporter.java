package trece.app.storage.asset;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import trece.app.io.InputFiles;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.format.FntFile;
import trece.vm.core.text.Cp850;

/**
 * Draws the letters of code page 850 from a TrueType or OpenType font, in one colour and without antialiasing. The font's
 * hints are not run. Instead the x-height is rounded to whole pixels, and each glyph is shifted to where it is sharpest.
 */
final class TrueTypeImporter {
    static final int MIN_SIZE = 4;
    static final int MAX_SIZE = 128;

    private static final int MAX_BYTES = 64 * InputFiles.MEGABYTE;
    private static final double[] SHIFTS = {0, 0.25, -0.25, 0.5};

    /** FontBox logs harmless details of a font to standard error. The field keeps the logger, and so its level, alive. */
    private static final Logger FONTBOX_LOG = Logger.getLogger("org.apache.fontbox");

    private final int size;
    private final int ink;
    private final int outline;

    /**
     * Sets how the letters look.
     *
     * @param size the font's em in pixels
     * @param outline the colour of a border one pixel wide, or 0 for none
     */
    TrueTypeImporter(int size, int ink, int outline) {
        this.size = size;
        this.ink = ink;
        this.outline = outline;
    }

    /** A character's outline and advance, in font units with y upward. */
    private record Letter(Shape shape, int advance) {}

    private record Letters(Map<Integer, Letter> byCode, int unitsPerEm) {}

    Font read(Path file) {
        Letters letters = parse(file);
        double scaleX = (double) size / letters.unitsPerEm();
        Letter x = letters.byCode().get((int) 'x');
        double xHeight = x == null ? 0 : x.shape().getBounds2D().getMaxY();
        double scaleY = xHeight * scaleX >= 2 ? Math.round(xHeight * scaleX) / xHeight : scaleX;
        Map<Integer, Glyph> drawn = new HashMap<>();
        letters.byCode().forEach((code, letter) -> drawn.put(code, draw(letter, scaleX, scaleY)));
        int top = drawn.values().stream()
                .filter(glyph -> FontSheet.opaquePixels(glyph.bitmap()) > 0)
                .mapToInt(Glyph::yOffset)
                .min()
                .orElseThrow(() -> new IllegalArgumentException("it has no character of code page 850"));
        List<Glyph> glyphs = new ArrayList<>(Collections.nCopies(Font.CHARACTERS, Glyph.MISSING));
        drawn.forEach((code, glyph) -> glyphs.set(code, new Glyph(glyph.bitmap(), Math.max(0, glyph.yOffset() - top))));
        return new Font(glyphs);
    }

    private static Letters parse(Path file) {
        FONTBOX_LOG.setLevel(Level.OFF);
        byte[] bytes = InputFiles.read(file, MAX_BYTES);
        try (OpenTypeFont font = new OTFParser().parse(new RandomAccessReadBuffer(bytes))) {
            Map<Integer, Letter> letters = new HashMap<>();
            for (int code = ' '; code < Font.CHARACTERS; code++) {
                char character = Cp850.decode(new byte[] {(byte) code}).charAt(0);
                int id = isText(character) ? font.getUnicodeCmapLookup().getGlyphId(character) : 0;
                if (id != 0) {
                    letters.put(code, new Letter(shapeOf(font, id), font.getAdvanceWidth(id)));
                }
            }
            return new Letters(letters, Math.max(font.getUnitsPerEm(), 1));
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException("it is not a TrueType or OpenType font, or it is damaged", e);
        }
    }

    /** Box-drawing characters are taller than a line of text, and would push every line apart. */
    private static boolean isText(char character) {
        Character.UnicodeBlock block = Character.UnicodeBlock.of(character);
        return !Character.isISOControl(character)
                && !Character.UnicodeBlock.BOX_DRAWING.equals(block)
                && !Character.UnicodeBlock.BLOCK_ELEMENTS.equals(block);
    }

    private static Shape shapeOf(OpenTypeFont font, int id) throws IOException {
        if (font.isPostScript()) {
            return font.getCFF().getFont().getType2CharString(id).getPath();
        }
        GlyphData glyph = font.getGlyph().getGlyph(id);
        return glyph == null ? new Path2D.Double() : glyph.getPath();
    }

    /** A DIV glyph advances by its width. The offset of the result counts from the baseline. */
    private Glyph draw(Letter letter, double scaleX, double scaleY) {
        Rectangle2D bounds = letter.shape().getBounds2D();
        int border = outline == 0 ? 0 : 1;
        double left = Math.min(0, Math.rint(bounds.getMinX() * scaleX));
        double right = Math.max(letter.advance() * scaleX, bounds.getMaxX() * scaleX + border) - left;
        double ascent = Math.ceil(bounds.getMaxY() * scaleY) + border;
        double height = ascent - Math.floor(bounds.getMinY() * scaleY) + border;
        long width = Math.round(right) + border;
        if (width > FntFile.MAX_GLYPH_WIDTH || height > 4 * MAX_SIZE) {
            throw new IllegalArgumentException("a character would be over " + FntFile.MAX_GLYPH_WIDTH
                    + " pixels wide, or too tall; lower its size");
        }
        Bitmap bitmap = Arrays.stream(SHIFTS)
                .mapToObj(shift -> new AffineTransform(scaleX, 0, 0, -scaleY, border - left + shift, ascent))
                .map(transform ->
                        new OutlineRasteriser(letter.shape(), transform, (int) width, (int) Math.max(height, 1)))
                .min(Comparator.comparingDouble(OutlineRasteriser::blur))
                .orElseThrow()
                .toBitmap(ink);
        return trimmed(border == 0 ? bitmap : outlined(bitmap), (int) -ascent);
    }

    private Bitmap outlined(Bitmap letter) {
        Bitmap result = new Bitmap(letter.width(), letter.height());
        for (int y = 0; y < letter.height(); y++) {
            for (int x = 0; x < letter.width(); x++) {
                boolean nearInk = false;
                for (int neighbour = 0; neighbour < 9; neighbour++) {
                    nearInk |= letter.get(x + neighbour % 3 - 1, y + neighbour / 3 - 1) != 0;
                }
                result.set(x, y, letter.get(x, y) != 0 ? ink : nearInk ? outline : 0);
            }
        }
        return result;
    }

    /** Drops the blank rows above and below. A blank glyph keeps one row, and so its width. */
    private static Glyph trimmed(Bitmap bitmap, int yOffset) {
        int[] rows = IntStream.range(0, bitmap.height())
                .filter(y -> IntStream.range(0, bitmap.width()).anyMatch(x -> bitmap.get(x, y) != 0))
                .toArray();
        if (rows.length == 0) {
            return new Glyph(new Bitmap(bitmap.width(), 1), -1);
        }
        PixelSize box = new PixelSize(bitmap.width(), rows[rows.length - 1] - rows[0] + 1);
        return new Glyph(box.cut(bitmap, 0, rows[0]), yOffset + rows[0]);
    }
}
