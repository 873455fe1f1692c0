package trece.vga.format;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.DeflaterInputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8, 16})
    void everyGreyLevelCanBeTheTransparentOne(int depth) throws Exception {
        int white = (1 << depth) - 1;
        int[] levels = IntStream.of(0, 1, white / 2, white).distinct().toArray();
        for (int key : levels) {
            for (int level : levels) {
                byte[] row = {0, (byte) (level << (16 - depth) >> 8), (byte) level};
                PngFile png = PngFile.read(greyPixel(depth, key, Arrays.copyOf(row, depth == 16 ? 3 : 2)));
                assertThat(png.argb(0, 0) >>> 24)
                        .as("level %d, key %d", level, key)
                        .isEqualTo(level == key ? 0 : 255);
                assertThat(png.argb(0, 0) & 0xFF).isEqualTo(level * 255 / white);
            }
        }
    }

    /** A grey PNG of one pixel, whose chunks have no checksums. */
    private static byte[] greyPixel(int depth, int key, byte[] row) throws IOException {
        byte[] data = new DeflaterInputStream(new ByteArrayInputStream(row)).readAllBytes();
        ByteBuffer file = ByteBuffer.allocate(71 + data.length).put(GraphicFormat.PNG.signature());
        file.putInt(13)
                .put("IHDR".getBytes(US_ASCII))
                .putInt(1)
                .putInt(1)
                .put((byte) depth)
                .putLong(0);
        file.putInt(2).put("tRNS".getBytes(US_ASCII)).putShort((short) key).putInt(0);
        file.putInt(data.length).put("IDAT".getBytes(US_ASCII)).put(data).putInt(0);
        return file.putInt(0).put("IEND".getBytes(US_ASCII)).array();
    }

    private static PngFile read(BufferedImage image) throws IOException, FormatException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return PngFile.read(file.toByteArray());
    }
}
