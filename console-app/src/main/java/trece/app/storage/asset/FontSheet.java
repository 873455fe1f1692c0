package trece.app.storage.asset;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import trece.app.storage.asset.AssetMetadata.Item;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.format.FntFile;
import trece.vga.format.PngFile;

/**
 * Converts a font to and from a grid of equal cells, with each character at the left edge of its cell. A font or sheet
 * that does not fit throws an {@link IllegalArgumentException}.
 */
final class FontSheet {
    /** Unless a cell size is given, a sheet has this many rows and columns. */
    static final int SIDE = 16;

    private final AssetMetadata metadata;

    FontSheet(AssetMetadata metadata) {
        this.metadata = metadata;
    }

    /** Draws the sheet, and records each character's box in the metadata, since it may have transparent edges. */
    Bitmap draw(Font font) {
        long width = 1;
        long top = 0;
        long bottom = 1;
        for (Glyph glyph : font.glyphs()) {
            if (!PixelSize.of(glyph.bitmap()).isEmpty()) {
                width = Math.max(width, glyph.bitmap().width());
                top = Math.min(top, glyph.yOffset());
                bottom =
                        Math.max(bottom, (long) glyph.yOffset() + glyph.bitmap().height());
            }
        }
        if (width * (bottom - top) * Font.CHARACTERS > PngFile.MAX_PIXELS) {
            throw new IllegalArgumentException("its sheet would have more than " + PngFile.MAX_PIXELS + " pixels");
        }
        PixelSize cell = new PixelSize((int) width, (int) (bottom - top));
        Bitmap sheet = new Bitmap(SIDE * cell.width(), SIDE * cell.height());
        metadata.put(AssetMetadata.WHOLE, Item.TOP, top == 0 ? "" : top);
        for (int code = 0; code < Font.CHARACTERS; code++) {
            Glyph glyph = font.glyph(code);
            paste(
                    glyph.bitmap(),
                    sheet,
                    code % SIDE * cell.width(),
                    code / SIDE * cell.height() + glyph.yOffset() - (int) top);
            if (glyph.bitmap().width() != 0 || glyph.bitmap().height() != 0 || glyph.yOffset() != 0) {
                metadata.put(Integer.toString(code), Item.SIZE, PixelSize.of(glyph.bitmap()));
                metadata.put(Integer.toString(code), Item.DROP, glyph.yOffset());
            }
        }
        return sheet;
    }

    private static void paste(Bitmap piece, Bitmap sheet, int left, int top) {
        for (int y = 0; y < piece.height(); y++) {
            for (int x = 0; x < piece.width(); x++) {
                sheet.set(left + x, top + y, piece.get(x, y));
            }
        }
    }

    /** Makes a font of a sheet's cells, the first of which is the character {@code first}. */
    Font read(List<Bitmap> cells, int first) {
        if (cells.get(0).width() > FntFile.MAX_GLYPH_WIDTH) {
            throw new IllegalArgumentException("a character is " + FntFile.MAX_GLYPH_WIDTH + " pixels wide at most");
        }
        int top = metadata.get(AssetMetadata.WHOLE, Item.TOP, text -> MetadataValues.toNumber(text, Short.MIN_VALUE, 0))
                .orElse(0);
        List<Glyph> glyphs = new ArrayList<>(Collections.nCopies(Font.CHARACTERS, Glyph.MISSING));
        for (int i = 0; i < cells.size(); i++) {
            Bitmap cell = cells.get(i);
            if (first + i < Font.CHARACTERS) {
                glyphs.set(first + i, fromMetadata(cell, first + i, top).orElseGet(() -> measured(cell, top)));
            } else if (opaquePixels(cell) > 0) {
                throw new IllegalArgumentException(
                        "its cells run past character 255; check the size of a cell and the first code");
            }
        }
        if (glyphs.stream().allMatch(glyph -> glyph.bitmap().width() == 0)) {
            throw new IllegalArgumentException("all of it is transparent");
        }
        return new Font(glyphs);
    }

    /** The character within its recorded box; empty if there is none, or pixels have been drawn outside it. */
    private Optional<Glyph> fromMetadata(Bitmap cell, int code, int top) {
        PixelSize size = metadata.get(Integer.toString(code), Item.SIZE, PixelSize::parse)
                .orElse(null);
        int yOffset = metadata.get(Integer.toString(code), Item.DROP, MetadataValues::toInt)
                .orElse(0);
        if (size == null || size.width() > FntFile.MAX_GLYPH_WIDTH) {
            return Optional.empty();
        }
        boolean inside =
                size.width() <= cell.width() && yOffset >= top && (long) yOffset - top + size.height() <= cell.height();
        if (!inside && !size.isEmpty()) {
            return Optional.empty();
        }
        Bitmap box = size.isEmpty() ? new Bitmap(size.width(), size.height()) : size.cut(cell, 0, yOffset - top);
        return opaquePixels(box) == opaquePixels(cell) ? Optional.of(new Glyph(box, yOffset)) : Optional.empty();
    }

    /** Crops a cell to its opaque rows, and to one column past its last opaque one, as spacing. */
    private static Glyph measured(Bitmap cell, int top) {
        int firstRow = cell.height();
        int lastRow = -1;
        int lastColumn = -1;
        for (int y = 0; y < cell.height(); y++) {
            for (int x = 0; x < cell.width(); x++) {
                if (cell.get(x, y) != 0) {
                    firstRow = Math.min(firstRow, y);
                    lastRow = y;
                    lastColumn = Math.max(lastColumn, x);
                }
            }
        }
        if (lastRow < 0) {
            return Glyph.MISSING;
        }
        PixelSize size = new PixelSize(Math.min(cell.width(), lastColumn + 2), lastRow - firstRow + 1);
        return new Glyph(size.cut(cell, 0, firstRow), firstRow + top);
    }

    static int opaquePixels(Bitmap bitmap) {
        int count = 0;
        for (byte pixel : bitmap.pixels()) {
            count += pixel == 0 ? 0 : 1;
        }
        return count;
    }
}
