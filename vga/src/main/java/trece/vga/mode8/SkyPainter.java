package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;
import static trece.vga.mode8.FixedPoint.whole;

/**
 * Paints the sky, which goes round three times in a turn, is twice as high as the window, and is never dimmed.
 *
 * <p>It is asked for columns, but the sky is usually magnified and then paints much faster in rows, most of which repeat
 * the row above. So the rectangle that neighbouring columns share is held back. Whatever else paints in its rows must
 * call {@link #flushRows} first, since in some worlds DIV paints over the sky.
 */
final class SkyPainter {
    private static final int STEPS_PER_REPEAT = StepAngles.TURN / 3;

    /** The rectangle's top and bottom are multiples of this, so that it can follow a sloping edge for a while. */
    private static final int BAND = 16;

    private final Mode8View view;
    private final byte[] shadeRow;

    private byte[] texels = new byte[0];

    /** For each column of the window, where its column of the sky starts in {@link #texels}. */
    private int[] offsets = new int[0];

    /** The fixed-point height of a pixel, in texels. */
    private int stepY;

    /** The rectangle that is held back. It has no rows if there is none. */
    private int left;

    private int right;
    private int top;
    private int bottom;

    SkyPainter(Mode8View view, Lighting lighting) {
        this.view = view;
        shadeRow = lighting.shadeRow(0);
    }

    void startWindow(Mode8Image sky) {
        texels = sky.spriteTexels();
        stepY = fixed(sky.height) / (2 * view.height);
        if (offsets.length < view.width) {
            offsets = new int[view.width];
        }
        int texelsPerStep = fixed(sky.width) / STEPS_PER_REPEAT;
        int leftX = Math.floorMod(-view.heading - Mode8View.HALF_FIELD, STEPS_PER_REPEAT) * texelsPerStep;
        int stepX = mul(fixed(2 * Mode8View.HALF_FIELD) / view.width, texelsPerStep);
        for (int column = 0; column < view.width; column++) {
            offsets[column] = whole(Math.floorMod(leftX + column * stepX, fixed(sky.width))) * sky.height;
        }
    }

    /** Paints the rows from {@code from} up to but not including {@code to}, now or at the next flush. */
    void paint(int column, int from, int to) {
        int first = Math.max(from, 0);
        int end = Math.min(to, view.height);
        int bandTop = (first + BAND - 1) / BAND * BAND;
        int bandBottom = end / BAND * BAND;
        if (bandTop >= bandBottom || column == right - 1) {
            paintColumn(column, first, end);
            return;
        }
        if (column != right || bandTop != top || bandBottom != bottom) {
            flush();
            left = column;
            top = bandTop;
            bottom = bandBottom;
        }
        right = column + 1;
        paintColumn(column, first, top);
        paintColumn(column, bottom, end);
    }

    /** Paints what is held back, if any of it lies in these rows. */
    void flushRows(int from, int to) {
        if (from < bottom && to > top) {
            flush();
        }
    }

    void flush() {
        byte[] pixels = view.pixels;
        for (int row = top; row < bottom; row++) {
            int start = view.indexOf(left, row);
            int y = texelRow(row);
            if (row > top && y == texelRow(row - 1)) {
                System.arraycopy(pixels, start - view.stride, pixels, start, right - left);
            } else {
                for (int column = left; column < right; column++) {
                    pixels[start + column - left] = colourAt(offsets[column] + y);
                }
            }
        }
        right = 0;
        top = 0;
        bottom = 0;
    }

    private void paintColumn(int column, int from, int to) {
        for (int row = from; row < to; row++) {
            view.pixels[view.indexOf(column, row)] = colourAt(offsets[column] + texelRow(row));
        }
    }

    private int texelRow(int row) {
        return whole((row - view.horizon + view.height) * stepY);
    }

    private byte colourAt(int index) {
        return shadeRow[index >= 0 && index < texels.length ? texels[index] & 0xFF : 0];
    }
}
