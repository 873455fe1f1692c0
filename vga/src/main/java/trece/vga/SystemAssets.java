package trece.vga;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The console's start-up palette and font. Each call returns a new copy. */
public final class SystemAssets {
    public static final int GLYPH_WIDTH = 6;
    public static final int GLYPH_HEIGHT = 8;

    private static final int GLYPH_PIXELS = GLYPH_WIDTH * GLYPH_HEIGHT;
    private static final int GLYPHS_IN_A_BLOCK = 16;
    private static final int SIGNATURE_BYTES = 8;

    private SystemAssets() {}

    public static Palette palette() {
        byte[] file = resource("system.pal");
        int editorData = SIGNATURE_BYTES + Palette.BYTES;
        return new Palette(
                Arrays.copyOfRange(file, SIGNATURE_BYTES, editorData),
                Arrays.copyOfRange(file, editorData, file.length));
    }

    /** The font, with its letters in index 1 and no shadow. */
    public static Font font() {
        return font(fontStrip());
    }

    /** The pixels of all 256 glyphs, one glyph after another: 1 for ink and 0 for transparent. */
    public static byte[] fontStrip() {
        byte[] strip = new byte[Font.CHARACTERS * GLYPH_PIXELS];
        int row = 0;
        for (String line : new String(resource("font.txt"), StandardCharsets.US_ASCII).split("\n", -1)) {
            if (line.startsWith(".") || line.startsWith("#")) {
                int firstGlyph = row / GLYPH_HEIGHT * GLYPHS_IN_A_BLOCK;
                int start = firstGlyph * GLYPH_PIXELS + row++ % GLYPH_HEIGHT * GLYPH_WIDTH;
                for (int mark = line.indexOf('#'); mark >= 0; mark = line.indexOf('#', mark + 1)) {
                    strip[start + mark / (GLYPH_WIDTH + 1) * GLYPH_PIXELS + mark % (GLYPH_WIDTH + 1)] = 1;
                }
            }
        }
        return strip;
    }

    /** Splits an array in the layout of {@link #fontStrip} into glyphs. */
    public static Font font(byte[] strip) {
        List<Glyph> glyphs = new ArrayList<>();
        for (int at = 0; at < strip.length; at += GLYPH_PIXELS) {
            byte[] pixels = Arrays.copyOfRange(strip, at, at + GLYPH_PIXELS);
            glyphs.add(new Glyph(new Bitmap(GLYPH_WIDTH, GLYPH_HEIGHT, pixels), 0));
        }
        return new Font(glyphs);
    }

    private static byte[] resource(String name) {
        try (InputStream in = SystemAssets.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
