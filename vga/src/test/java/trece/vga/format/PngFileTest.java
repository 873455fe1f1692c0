package trece.vga.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import trece.vga.Bitmap;
import trece.vga.Palette;

class PngFileTest {
    @Test
    void trueColourBecomesTheNearestAndTransparencyZero() throws Exception {
        BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 3, 1, new int[] {0xFFF00808, 0x10FF0000, 0xFF000000}, 0, 3);
        Palette palette = new Palette();
        palette.set(5, 63, 0, 0);
        PngFile png = read(image);
        assertThat(png.palette()).isEmpty();
        assertThat(png.bitmap(palette).pixels()).containsExactly(5, 0, 1);
    }

    @Test
    void greySamplesKeepTheirValues() throws Exception {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x40);
        assertThat(read(image).argb(0, 0)).isEqualTo(0xFF404040);
    }

    @Test
    void aTransparentEntryChangesPlacesWithEntryZero() throws Exception {
        Palette red = new Palette();
        red.set(0, 63, 0, 0);
        byte[] opaque = PngFile.write(new Bitmap(3, 1, new byte[] {0, 1, 2}), red);
        // ImageIO would move a transparent entry to the front, so the chunk is put in afterwards, with no checksum.
        int afterPalette = 8 + 25 + 12 + Palette.BYTES;
        ByteBuffer file = ByteBuffer.allocate(opaque.length + 15).put(opaque, 0, afterPalette);
        file.putInt(3).put(new byte[] {'t', 'R', 'N', 'S', -1, -1, 0}).putInt(0);
        PngFile png = PngFile.read(
                file.put(opaque, afterPalette, opaque.length - afterPalette).array());
        Palette palette = png.palette().orElseThrow();
        Bitmap bitmap = png.bitmap(palette);
        assertThat(Palette.argb(palette.channels(), bitmap.get(0, 0))).isEqualTo(0xFFFF0000);
        assertThat(bitmap.pixels()).containsExactly(2, 1, 0);
    }

    @Test
    void aScreenshotIsOpaqueAndASpriteIsNot() throws FormatException {
        Bitmap blank = new Bitmap(1, 1);
        assertThat(PngFile.read(PngFile.write(blank, new Palette())).argb(0, 0)).isEqualTo(0xFF000000);
        assertThat(PngFile.read(PngFile.writeSprite(blank, new Palette())).argb(0, 0))
                .isZero();
    }

    private static PngFile read(BufferedImage image) throws IOException, FormatException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return PngFile.read(file.toByteArray());
    }
}
