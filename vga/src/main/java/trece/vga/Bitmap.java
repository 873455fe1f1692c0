package trece.vga;

import java.util.Arrays;

/** A rectangle of palette indexes, one byte each, row by row from the top. */
public sealed class Bitmap permits Graphic {
    /**
     * The most pixels in one image or file. It is three times what the largest known game needs, and fits a heap of 256
     * MB.
     */
    public static final int MAX_PIXELS = 32 << 20;

    private final int width;
    private final int height;
    private final byte[] pixels;

    /** Creates a bitmap filled with index 0. */
    public Bitmap(int width, int height) {
        this(width, height, new byte[width * height]);
    }

    /** Wraps the array without copying it. */
    public Bitmap(int width, int height, byte[] pixels) {
        if (!isValidSize(width, height) || pixels.length != width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Whether a bitmap can have this size. A side may be 0. */
    public static boolean isValidSize(int width, int height) {
        return width >= 0 && height >= 0 && (long) Math.max(width, 1) * Math.max(height, 1) <= MAX_PIXELS;
    }

    public final int width() {
        return width;
    }

    public final int height() {
        return height;
    }

    /** The backing array, not a copy. */
    public final byte[] pixels() {
        return pixels;
    }

    public final boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** The index at a pixel, or 0 outside. */
    public final int get(int x, int y) {
        return contains(x, y) ? pixels[y * width + x] & 0xFF : 0;
    }

    /** Stores the colour's low byte; does nothing outside. */
    public final void set(int x, int y, int colour) {
        if (contains(x, y)) {
            pixels[y * width + x] = (byte) colour;
        }
    }

    public final void fill(int colour) {
        Arrays.fill(pixels, (byte) colour);
    }

    /** Replaces every index {@code i} with {@code table[i]}. */
    public final void remap(byte[] table) {
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = table[pixels[i] & 0xFF];
        }
    }

    /** Copies all the pixels of a bitmap of the same size. */
    public final void copyFrom(Bitmap source) {
        System.arraycopy(source.pixels, 0, pixels, 0, pixels.length);
    }
}
