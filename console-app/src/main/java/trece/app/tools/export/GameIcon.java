package trece.app.tools.export;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vga.Bitmap;
import trece.vga.SystemAssets;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;

/** A game's icon, 256 pixels square, in each system's format. Those of Windows and macOS are a header before a PNG. */
final class GameIcon {
    private static final int SIDE = 256;
    private static final int MAX_FILE_BYTES = 16 * InputFiles.MEGABYTE;
    private static final int PAPER = 0xFF2B2140;
    private static final int INK = 0xFFFFC24B;

    private final BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);

    /** Scales a square of {@code side} pixels, without smoothing, since it is pixel art. */
    private GameIcon(int side, IntBinaryOperator argbAt) {
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                image.setRGB(x, y, argbAt.applyAsInt(x * side / SIDE, y * side / SIDE));
            }
        }
    }

    static GameIcon read(Path png) {
        return decode(InputFiles.read(png, MAX_FILE_BYTES), png.toString());
    }

    /** Takes the largest square at the centre of a PNG. */
    static GameIcon decode(byte[] png, String name) {
        try {
            PngFile picture = PngFile.read(png);
            int side = Math.min(picture.width(), picture.height());
            int left = (picture.width() - side) / 2;
            int top = (picture.height() - side) / 2;
            return new GameIcon(side, (x, y) -> picture.argb(left + x, top + y));
        } catch (FormatException e) {
            throw new UserError("cannot use " + name + " as an icon: " + e.getMessage(), e);
        }
    }

    /** Draws a title's first Latin letter or digit in the system font. */
    static GameIcon ofInitial(String title) {
        char initial = (InputFiles.slug(title).toUpperCase(Locale.ROOT) + "*").charAt(0);
        Bitmap glyph = SystemAssets.font().glyph(initial).bitmap();
        int side = SystemAssets.GLYPH_HEIGHT + 3;
        return new GameIcon(side, (x, y) -> glyph.get(x - 3, y - 2) != 0 ? INK : PAPER);
    }

    byte[] png() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    byte[] ico() throws IOException {
        byte[] png = png();
        int headerBytes = 22;
        ByteBuffer file = ByteBuffer.allocate(headerBytes + png.length).order(ByteOrder.LITTLE_ENDIAN);
        file.putShort((short) 0).putShort((short) 1).putShort((short) 1); // an icon file with one image
        file.putInt(0); // a width and a height of 0 mean 256; no palette
        file.putShort((short) 1).putShort((short) 32); // planes, and bits a pixel
        return file.putInt(png.length).putInt(headerBytes).put(png).array();
    }

    byte[] icns() throws IOException {
        byte[] png = png();
        int tagAndLength = 8;
        ByteBuffer file = ByteBuffer.allocate(2 * tagAndLength + png.length);
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        file.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(tagAndLength + png.length); // a PNG of 256x256
        return file.put(png).array();
    }
}
