package trece.vga.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Palette;

/**
 * DIV's file of one font.
 *
 * @param characterSets which groups of characters DIV's font generator was asked for; no program sees it
 */
public record FntFile(Palette palette, int characterSets, Font font) {
    public static final int MAX_GLYPH_WIDTH = 255;

    private static final int HEADER_BYTES = 5452;

    /** Reads a file, and tells {@code warnings} if it is cut short. */
    public static FntFile read(byte[] file, Consumer<String> warnings) throws FormatException {
        Format.FNT.check(file, HEADER_BYTES);
        Input in = new Input(file, Format.SIGNATURE_BYTES);
        Palette palette = in.palette();
        int characterSets = in.i32();
        List<Glyph> glyphs = new ArrayList<>();
        boolean hasAny = false;
        for (int character = 0; character < Font.CHARACTERS; character++) {
            Glyph glyph = readGlyph(in);
            hasAny |= glyph.bitmap().width() > 0;
            glyphs.add(glyph);
        }
        if (!hasAny) {
            throw new FormatException("it has no characters");
        }
        in.reportOverrun(warnings);
        return new FntFile(palette, characterSets, new Font(glyphs));
    }

    /** Writes the glyphs' pixels in the order of their characters, none of them shared. */
    public byte[] write() {
        Output out = new Output().signature(Format.FNT).palette(palette).i32(characterSets);
        int offset = HEADER_BYTES;
        for (Glyph glyph : font.glyphs()) {
            Bitmap bitmap = glyph.bitmap();
            out.i32(bitmap.width()).i32(bitmap.height()).i32(glyph.drop()).i32(bitmap.width() == 0 ? 0 : offset);
            offset += bitmap.pixels().length;
        }
        for (Glyph glyph : font.glyphs()) {
            out.bytes(glyph.bitmap().pixels());
        }
        return out.toByteArray();
    }

    private static Glyph readGlyph(Input in) throws FormatException {
        int width = in.i32();
        int height = in.i32();
        int drop = in.i32();
        int offset = in.i32();
        if (width > MAX_GLYPH_WIDTH) {
            throw new FormatException("it declares a character " + width + " pixels wide");
        }
        long next = in.position();
        in.seek(offset);
        Bitmap bitmap = in.bitmap(width, height);
        in.seek(next);
        return new Glyph(bitmap, drop);
    }
}
