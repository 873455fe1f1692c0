package trece.vga.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;

/** Reads the palettes, bitmaps and graphics of a file, and limits the memory that they take together. */
final class GraphicReader extends ByteReader {
    /** The estimated memory cost of a control point or of an empty image. */
    private static final int OBJECT_BYTES = 32;

    private long allocated;

    GraphicReader(byte[] file, long position) {
        super(file, position);
    }

    /** A palette block. A PAL file may leave out the editor data. */
    Palette palette() {
        byte[] channels = bytes(Palette.BYTES);
        return remaining() < Palette.EDITOR_BYTES
                ? new Palette(channels)
                : new Palette(channels, bytes(Palette.EDITOR_BYTES));
    }

    Bitmap bitmap(int width, int height) throws FormatException {
        checkSize(width, height);
        allocate((long) width * height);
        return new Bitmap(width, height, bytes(width * height));
    }

    /** The control points and then the pixels. */
    Graphic graphic(int width, int height, int pointCount) throws FormatException {
        if (pointCount < 0 || pointCount > Graphic.MAX_POINTS) {
            throw new FormatException("it declares " + pointCount + " control points");
        }
        allocate((long) OBJECT_BYTES * (pointCount + 1));
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < pointCount; i++) {
            points.add(new Point(i16(), i16()));
        }
        return new Graphic(bitmap(width, height), points);
    }

    void reportOverrun(Consumer<String> warnings) {
        if (hasOverrun()) {
            warnings.accept("it is cut short, and the missing pixels are read as 0");
        }
    }

    static void checkSize(int width, int height) throws FormatException {
        if (!Bitmap.isValidSize(width, height)) {
            throw new FormatException("it declares an image of " + width + " by " + height + " pixels");
        }
    }

    private void allocate(long bytes) throws FormatException {
        allocated += bytes;
        if (allocated > Bitmap.MAX_PIXELS) {
            throw new FormatException("its images take more than " + (Bitmap.MAX_PIXELS >> 20) + " MB");
        }
    }
}
