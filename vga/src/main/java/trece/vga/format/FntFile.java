package trece.vga.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Palette;

/**
 * DIV's font file.
 *
 * @param characterSets the groups of characters chosen in DIV's font generator; programs cannot read it
 * @param blanks the zero-width characters, such as the space, that nevertheless have a pixel offset in the file
 */
public record FntFile(Palette palette, int characterSets, Font font, Set<Integer> blanks) {
    public static final int MAX_GLYPH_WIDTH = 255;

    private static final int HEADER_BYTES = 5452;

    public FntFile {
        blanks = Set.copyOf(blanks);
    }

    public FntFile(Palette palette, int characterSets, Font font) {
        this(palette, characterSets, font, Set.of());
    }

    /** Reads a file, and reports to {@code warnings} if it is truncated. */
    public static FntFile read(byte[] file, Consumer<String> warnings) throws FormatException {
        GraphicFormat.FNT.check(file, HEADER_BYTES);
        GraphicReader in = new GraphicReader(file, GraphicFormat.SIGNATURE_BYTES);
        Palette palette = in.palette();
        int characterSets = in.i32();
        List<Glyph> glyphs = new ArrayList<>();
        Set<Integer> blanks = new HashSet<>();
        boolean hasAny = false;
        for (int character = 0; character < Font.CHARACTERS; character++) {
            Glyph glyph = readGlyph(in, character, blanks);
            hasAny |= glyph.bitmap().width() > 0;
            glyphs.add(glyph);
        }
        if (!hasAny) {
            throw new FormatException("it has no characters");
        }
        in.reportOverrun(warnings);
        return new FntFile(palette, characterSets, new Font(glyphs), blanks);
    }

    /** Writes the file, with the glyphs' pixels in character order and none shared. */
    public byte[] write() {
        ByteWriter out =
                new ByteWriter().signature(GraphicFormat.FNT).palette(palette).i32(characterSets);
        int offset = HEADER_BYTES;
        for (int character = 0; character < Font.CHARACTERS; character++) {
            Glyph glyph = font.glyph(character);
            Bitmap bitmap = glyph.bitmap();
            boolean placed = bitmap.width() > 0 || blanks.contains(character);
            out.i32(bitmap.width()).i32(bitmap.height()).i32(glyph.yOffset()).i32(placed ? offset : 0);
            offset += bitmap.pixels().length;
        }
        for (Glyph glyph : font.glyphs()) {
            out.bytes(glyph.bitmap().pixels());
        }
        return out.toByteArray();
    }

    private static Glyph readGlyph(GraphicReader in, int character, Set<Integer> blanks) throws FormatException {
        int width = in.i32();
        int height = in.i32();
        int yOffset = in.i32();
        int offset = in.i32();
        if (width > MAX_GLYPH_WIDTH) {
            throw new FormatException("it declares a character " + width + " pixels wide");
        }
        if (width == 0 && offset != 0) {
            blanks.add(character);
        }
        long next = in.position();
        in.seek(offset);
        Bitmap bitmap = in.bitmap(width, height);
        in.seek(next);
        return new Glyph(bitmap, yOffset);
    }
}
