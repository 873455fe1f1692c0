package trece.vga.format;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Palette;

/** A PNG, indexed or in true colour. The only class here that loads {@code java.desktop}. */
public final class PngFile implements ArgbImage {
    /** 4096 by 2048. Decoding takes up to eight bytes a pixel. */
    public static final int MAX_PIXELS = 8 << 20;

    private static final int SIZE_OFFSET = 16;
    private static final int DEPTH_OFFSET = 24;
    private static final int COLOUR_TYPE_OFFSET = 25;
    private static final int GREY = 0;
    private static final int INDEXED = 3;
    private static final int FIRST_CHUNK = 8;

    /** The length, type and CRC of a chunk. */
    private static final int CHUNK_OVERHEAD = 12;

    private static final int NO_KEY = -1;

    private final BufferedImage image;
    private final boolean indexed;

    /** The transparent level of a grey file of under 8 bits, scaled to 0..255, or {@link #NO_KEY}. */
    private final int greyKey;

    private PngFile(BufferedImage image, boolean indexed, int greyKey) {
        this.greyKey = greyKey;
        this.image = image;
        this.indexed = indexed;
    }

    public static PngFile read(byte[] file) throws FormatException {
        GraphicFormat.PNG.check(file, COLOUR_TYPE_OFFSET + 1);
        int width = ByteBuffer.wrap(file).getInt(SIZE_OFFSET);
        int height = ByteBuffer.wrap(file).getInt(SIZE_OFFSET + Integer.BYTES);
        if (width < 1 || height < 1 || (long) width * height > MAX_PIXELS) {
            throw new FormatException(
                    "it declares " + width + " by " + height + " pixels, and a PNG may have 1 to " + MAX_PIXELS);
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
            reader.setInput(in, true, true);
            return new PngFile(reader.read(0), file[COLOUR_TYPE_OFFSET] == INDEXED, greyKey(file));
        } catch (IOException | RuntimeException e) {
            throw new FormatException("it is a damaged PNG", e);
        } finally {
            reader.dispose();
        }
    }

    /** ImageIO scales such a file's samples to 8 bits but not its tRNS key, so the key is read and applied here. */
    private static int greyKey(byte[] file) {
        int depth = file[DEPTH_OFFSET];
        if (file[COLOUR_TYPE_OFFSET] != GREY || depth >= Byte.SIZE) {
            return NO_KEY;
        }
        ByteReader in = new ByteReader(file);
        for (long chunk = FIRST_CHUNK; chunk < file.length; ) {
            if (in.has(chunk + 4, "tRNS")) {
                int white = (1 << depth) - 1;
                return (in.u16BigEndian(chunk + 8) & white) * 0xFF / white;
            }
            chunk += CHUNK_OVERHEAD + Integer.toUnsignedLong(Integer.reverseBytes((int) in.u32(chunk)));
        }
        return NO_KEY;
    }

    /** Writes an indexed PNG in which every colour is opaque, as a screenshot is. */
    public static byte[] write(Bitmap bitmap, Palette palette) {
        return write(bitmap, palette, -1);
    }

    /** Writes an indexed PNG in which index 0 is transparent. */
    public static byte[] writeSprite(Bitmap bitmap, Palette palette) {
        return write(bitmap, palette, 0);
    }

    @Override
    public int width() {
        return image.getWidth();
    }

    @Override
    public int height() {
        return image.getHeight();
    }

    @Override
    public int argb(int x, int y) {
        if (greyKey != NO_KEY) {
            int grey = topByte(x, y, 0);
            return (grey == greyKey ? 0 : 0xFF000000) | grey * 0x010101;
        }
        if (image.getColorModel().getNumColorComponents() > 1) {
            return image.getRGB(x, y);
        }
        // getRGB would take grey samples as linear light, and brighten them.
        int opacity = image.getColorModel().hasAlpha() ? topByte(x, y, 1) : 0xFF;
        return opacity << 24 | topByte(x, y, 0) * 0x010101;
    }

    /** The palette of an indexed file. Its first transparent entry, if there is one, changes places with entry 0. */
    public Optional<Palette> palette() {
        if (!indexed || !(image.getColorModel() instanceof IndexColorModel model)) {
            return Optional.empty();
        }
        Palette palette = new Palette();
        int transparentIndex = firstTransparent(model);
        for (int index = 0; index < model.getMapSize(); index++) {
            int target = index == 0 ? transparentIndex : index == transparentIndex ? 0 : index;
            palette.set(target, model.getRed(index) >> 2, model.getGreen(index) >> 2, model.getBlue(index) >> 2);
        }
        return Optional.of(palette);
    }

    /**
     * An indexed file's pixels for its own {@link #palette}; any other file's, {@link #reducedTo} the given palette.
     */
    public Bitmap bitmap(Palette forTrueColour) {
        if (!indexed || !(image.getColorModel() instanceof IndexColorModel model)) {
            return reducedTo(forTrueColour, 0);
        }
        Bitmap bitmap = new Bitmap(width(), height());
        int transparentIndex = firstTransparent(model);
        Raster raster = image.getRaster();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                int index = raster.getSample(x, y, 0);
                bitmap.set(x, y, model.getAlpha(index) < HALF_ALPHA ? 0 : index == 0 ? transparentIndex : index);
            }
        }
        return bitmap;
    }

    private int topByte(int x, int y, int band) {
        Raster raster = image.getRaster();
        int most = (1 << raster.getSampleModel().getSampleSize(band)) - 1;
        return raster.getSample(x, y, band) * 0xFF / most;
    }

    private static int firstTransparent(IndexColorModel model) {
        for (int index = 0; index < model.getMapSize(); index++) {
            if (model.getAlpha(index) < HALF_ALPHA) {
                return index;
            }
        }
        return 0;
    }

    private static byte[] write(Bitmap bitmap, Palette palette, int transparent) {
        int[] colours = new int[Palette.COLOURS];
        Palette.toArgb(palette.channels(), colours);
        IndexColorModel model =
                new IndexColorModel(Byte.SIZE, colours.length, colours, 0, false, transparent, DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(bitmap.width(), bitmap.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        image.getRaster().setDataElements(0, 0, bitmap.width(), bitmap.height(), bitmap.pixels());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
