package trece.roms.studio.art;

import java.util.function.IntBinaryOperator;

/** A graphic being painted: palette indexes, of which 0 is transparent. */
final class ArtCanvas {
    final int width;
    final int height;
    final byte[] pixels;

    ArtCanvas(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new byte[width * height];
    }

    /** Returns a pixel, or 0 outside. */
    int get(int x, int y) {
        return contains(x, y) ? pixels[y * width + x] & 0xFF : 0;
    }

    void set(int x, int y, int colour) {
        if (contains(x, y)) {
            pixels[y * width + x] = (byte) colour;
        }
    }

    /** Sets a pixel of a picture that repeats sideways. */
    void setWrapped(int x, int y, int colour) {
        set(Math.floorMod(x, width), y, colour);
    }

    /** Paints the colour that the shader gives for each pixel, except where it gives 0. */
    void paint(IntBinaryOperator shader) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int colour = shader.applyAsInt(x, y);
                if (colour != 0) {
                    set(x, y, colour);
                }
            }
        }
    }

    void fill(int left, int top, int columns, int rows, int colour) {
        for (int y = top; y < top + rows; y++) {
            for (int x = left; x < left + columns; x++) {
                set(x, y, colour);
            }
        }
    }

    /** Rings everything painted so far with a line one pixel wide. */
    void outline(int colour) {
        ArtCanvas shape = copy();
        paint((x, y) -> shape.get(x, y) == 0 && shape.touches(x, y) ? colour : 0);
    }

    /** Puts a silhouette of everything painted so far behind it, shifted down. */
    void shadow(int colour, int drop) {
        for (int i = 0; i < drop; i++) {
            ArtCanvas shape = copy();
            paint((x, y) -> shape.get(x, y) == 0 && shape.get(x, y - 1) != 0 ? colour : 0);
        }
    }

    /** Clears the corners, leaving the largest ellipse that fits. */
    void cropToEllipse() {
        for (int i = 0; i < pixels.length; i++) {
            double u = (2 * (i % width) + 1.0) / width - 1;
            double v = (2 * (i / width) + 1.0) / height - 1;
            if (u * u + v * v > 1) {
                pixels[i] = 0;
            }
        }
    }

    ArtCanvas copy() {
        ArtCanvas copy = new ArtCanvas(width, height);
        System.arraycopy(pixels, 0, copy.pixels, 0, pixels.length);
        return copy;
    }

    private boolean touches(int x, int y) {
        return (get(x - 1, y) | get(x + 1, y) | get(x, y - 1) | get(x, y + 1)) != 0;
    }

    private boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }
}
