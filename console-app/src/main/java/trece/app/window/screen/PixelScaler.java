package trece.app.window.screen;

import java.util.Arrays;
import trece.vga.ArgbImage;
import trece.vga.Palette;
import trece.vm.host.Picture;

/**
 * Scales pictures to one size and applies a display filter, on the CPU. JavaFX's own scaling blurs, even with smoothing
 * off. Each row of the picture is scaled horizontally once; each output row then mixes two of those.
 */
public final class PixelScaler implements ArgbImage {
    private static final int ONE = AxisSampling.ONE;
    private static final int OPAQUE = 0xFF000000;

    /** Above this height the monitor's pixels are too small to see, so a stripe of the grille is two wide. */
    private static final int DENSE_HEIGHT = 1400;

    private final OutputSizeAndFilter format;
    private final int[] argb;
    private final int[] colours = new int[Palette.COLOURS];
    private final int[] brightened = new int[256];
    private final int[] rowBrightness;

    /** For each column, the channel that the grille lets through. */
    private final int[] stripes;

    /** Scaled rows of the picture, the even one and the odd one, and which rows they hold. */
    private final int[][] scaledRows;

    private final int[] scaledRowNumbers = new int[2];
    private final int[] mixedRow;
    private AxisSampling columns = new AxisSampling(0, 1, 0);
    private AxisSampling rows = columns;
    private int sourceWidth;
    private int sourceHeight;

    public PixelScaler(OutputSizeAndFilter format) {
        this.format = format;
        argb = new int[format.width() * format.height()];
        rowBrightness = new int[format.height()];
        scaledRows = new int[2][format.width()];
        mixedRow = new int[format.width()];
        stripes = new int[format.width()];
        int stripeWidth = format.height() > DENSE_HEIGHT ? 2 : 1;
        Arrays.setAll(stripes, x -> 0xFF0000 >> (8 * (x / stripeWidth % 3)));
        Arrays.setAll(brightened, level ->
                (int) Math.round(255 * Math.pow(level / 255.0, format.filter().gamma())));
    }

    /** The result of the last {@link #draw}, row by row; always the same array. */
    public int[] argb() {
        return argb;
    }

    @Override
    public int argb(int x, int y) {
        return argb[y * format.width() + x];
    }

    @Override
    public int width() {
        return format.width();
    }

    @Override
    public int height() {
        return format.height();
    }

    public void draw(Picture picture) {
        if (picture.width() != sourceWidth || picture.height() != sourceHeight) {
            prepareFor(picture);
        }
        Palette.toArgb(picture.palette(), colours);
        Arrays.setAll(colours, index -> brighten(colours[index]));
        Arrays.fill(scaledRowNumbers, -1);
        for (int y = 0; y < format.height(); y++) {
            int[] row = scaledRow(picture, rows.first[y]);
            int lowerWeight = rows.nextWeight[y] * rowBrightness[y] / ONE;
            int upperWeight = rowBrightness[y] - lowerWeight;
            if (upperWeight != ONE) {
                mixRows(row, upperWeight, lowerWeight == 0 ? row : scaledRow(picture, rows.first[y] + 1), lowerWeight);
                row = mixedRow;
            }
            System.arraycopy(row, 0, argb, y * row.length, row.length);
        }
    }

    private void prepareFor(Picture picture) {
        sourceWidth = picture.width();
        sourceHeight = picture.height();
        columns = new AxisSampling(format.width(), sourceWidth, format.filter().softness);
        rows = new AxisSampling(format.height(), sourceHeight, 0);
        double scale = (double) format.height() / sourceHeight;
        Arrays.setAll(rowBrightness, y -> (int) Math.round(ONE * format.filter().brightness(y, scale)));
    }

    private int brighten(int colour) {
        return OPAQUE
                | brightened[colour >> 16 & 0xFF] << 16
                | brightened[colour >> 8 & 0xFF] << 8
                | brightened[colour & 0xFF];
    }

    private int[] scaledRow(Picture picture, int number) {
        int[] row = scaledRows[number % 2];
        if (scaledRowNumbers[number % 2] != number) {
            scaledRowNumbers[number % 2] = number;
            scale(picture.pixels(), number * sourceWidth, row);
            if (format.filter().grilleDepth > 0) {
                applyGrille(row, (int) (ONE * (1 - format.filter().grilleDepth)));
            }
        }
        return row;
    }

    private void scale(byte[] pixels, int rowStart, int[] row) {
        for (int x = 0; x < row.length; x++) {
            int at = rowStart + columns.first[x];
            int weight = columns.nextWeight[x];
            int colour = colours[pixels[at] & 0xFF];
            row[x] = weight == 0 ? colour : mix(colour, ONE - weight, colours[pixels[at + 1] & 0xFF], weight);
        }
    }

    private void applyGrille(int[] row, int transmission) {
        for (int x = 0; x < row.length; x++) {
            row[x] = (row[x] & stripes[x]) | (mix(row[x], transmission, 0, 0) & ~stripes[x]);
        }
    }

    /** Writes to a row of its own, because HotSpot vectorises a loop only if all its arrays share one index. */
    private void mixRows(int[] upper, int upperWeight, int[] lower, int lowerWeight) {
        for (int x = 0; x < mixedRow.length; x++) {
            mixedRow[x] = mix(upper[x], upperWeight, lower[x], lowerWeight);
        }
    }

    /** The weights add up to at most {@link #ONE}, so red and blue can share one multiplication. */
    private static int mix(int one, int oneWeight, int other, int otherWeight) {
        int redAndBlue = (one & 0xFF00FF) * oneWeight + (other & 0xFF00FF) * otherWeight;
        int green = (one & 0xFF00) * oneWeight + (other & 0xFF00) * otherWeight;
        return OPAQUE | ((redAndBlue & 0xFF00FF00) | (green & 0xFF0000)) >>> 8;
    }
}
