package trece.app.window.screen;

import java.util.Arrays;
import trece.vga.Palette;
import trece.vm.host.Picture;

/** Nearest-neighbour scaling to a fixed size. JavaFX's own scaling blurs, even with smoothing off. */
final class PixelScaler {
    private final int width;
    private final int height;
    private final int[] argb;
    private final int[] colors = new int[Palette.COLOURS];

    /** The source column of each output column. */
    private final int[] columns;

    private int sourceWidth;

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
        if (sourceWidth != picture.width()) {
            sourceWidth = picture.width();
            Arrays.setAll(columns, x -> nearest(x, width, sourceWidth));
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
