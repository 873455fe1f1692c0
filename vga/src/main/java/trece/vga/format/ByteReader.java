package trece.vga.format;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;

/** Reads little-endian values from a file. Past its end every byte is 0, and that is remembered for a warning. */
final class ByteReader {
    /** The encoding of descriptions. Every byte is a character, so one is written back as it was read. */
    static final Charset TEXT = Charset.forName("IBM850");

    /** The estimated memory cost of a control point or of an empty image. */
    private static final int OBJECT_BYTES = 32;

    private final byte[] file;
    private long position;
    private boolean overran;
    private long allocated;

    ByteReader(byte[] file, long position) {
        this.file = file;
        this.position = position;
    }

    long position() {
        return position;
    }

    void seek(long position) {
        this.position = position;
    }

    long remaining() {
        return file.length - position;
    }

    int u8() {
        long at = position++;
        if (at >= 0 && at < file.length) {
            return file[(int) at] & 0xFF;
        }
        overran = true;
        return 0;
    }

    int u16() {
        return u8() | u8() << 8;
    }

    int i16() {
        return (short) u16();
    }

    int i32() {
        return u16() | u16() << 16;
    }

    byte[] bytes(int count) {
        int from = position < 0 ? file.length : (int) Math.min(position, file.length);
        byte[] bytes = new byte[count];
        System.arraycopy(file, from, bytes, 0, Math.min(count, file.length - from));
        overran |= count > file.length - from;
        position += count;
        return bytes;
    }

    /** Reads a fixed-size text field, without its trailing zeros. */
    String text(int size) {
        byte[] field = bytes(size);
        int length = size;
        while (length > 0 && field[length - 1] == 0) {
            length--;
        }
        return new String(Arrays.copyOf(field, length), TEXT);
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
        if (overran) {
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
