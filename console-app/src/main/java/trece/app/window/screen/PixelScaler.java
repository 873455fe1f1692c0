package trece.app.window.screen;

import java.util.Arrays;
import trece.vga.Palette;
import trece.vm.host.Picture;

/** Enlarges pictures to one size by repeating their pixels. JavaFX's own scaling blurs, even when told not to. */
final class PixelScaler {
    private final int width;
    private final int height;
    private final int[] argb;
    private final int[] colors = new int[Palette.COLOURS];

    /** For each column here, the picture's. */
    private final int[] columns;

    private int columnsAreFor;

    PixelScaler(int width, int height) {
        this.width = width;
        this.height = height;
        argb = new int[width * height];
        columns = new int[width];
    }

    /** The result, row by row; always the same array. */
    int[] argb() {
        return argb;
    }

    void draw(Picture picture) {
        Palette.toArgb(picture.palette(), colors);
        if (columnsAreFor != picture.width()) {
            columnsAreFor = picture.width();
            Arrays.setAll(columns, x -> nearest(x, width, columnsAreFor));
        }
        int previous = -1;
        for (int y = 0; y < height; y++) {
            int row = nearest(y, height, picture.height());
            if (row == previous) {
                System.arraycopy(argb, (y - 1) * width, argb, y * width, width);
            } else {
                drawRow(picture.pixels(), row * picture.width(), y * width);
            }
            previous = row;
        }
    }

    private void drawRow(byte[] pixels, int from, int to) {
        for (int x = 0; x < columns.length; x++) {
            argb[to + x] = colors[pixels[from + columns[x]] & 0xFF];
        }
    }

    /** Which of {@code sourceSize} pixels lies under the middle of pixel {@code at} of {@code size}. */
    static int nearest(int at, int size, int sourceSize) {
        return (int) ((2L * at + 1) * sourceSize / (2L * size));
    }
}
