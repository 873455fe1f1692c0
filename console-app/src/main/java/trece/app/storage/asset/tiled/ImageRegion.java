package trece.app.storage.asset.tiled;

import java.nio.file.Path;
import java.util.HexFormat;
import trece.vga.ArgbImage;

/**
 * A rectangle of an image.
 *
 * @param colourKey a colour, as 0xRRGGBB, that is transparent, or {@link #NO_KEY}
 */
record ImageRegion(ArgbImage image, int left, int top, int width, int height, int colourKey) implements ArgbImage {
    private static final int NO_KEY = -1;

    /** The whole picture of an {@code image} element in {@code file}. */
    static ImageRegion of(XmlElement element, Path file, TiledFiles files) {
        ArgbImage image = files.image(files.resolve(file, element.get("source")));
        int key = element.has("trans")
                ? HexFormat.fromHexDigits(element.get("trans").replace("#", ""))
                : NO_KEY;
        return new ImageRegion(image, 0, 0, image.width(), image.height(), key);
    }

    /** A part of this region, cut to its bounds. */
    ImageRegion part(int x, int y, int partWidth, int partHeight) {
        int cutWidth = Math.max(0, Math.min(partWidth, width - x));
        int cutHeight = Math.max(0, Math.min(partHeight, height - y));
        return new ImageRegion(image, left + x, top + y, cutWidth, cutHeight, colourKey);
    }

    @Override
    public int argb(int x, int y) {
        int argb = image.argb(left + x, top + y);
        return (argb & 0xFFFFFF) == colourKey ? 0 : argb;
    }
}
