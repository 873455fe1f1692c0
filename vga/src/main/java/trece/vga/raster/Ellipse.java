package trece.vga.raster;

/**
 * DIV's ellipse algorithm: computes a horizontal band for each row of the top half, and mirrors it to the bottom half.
 */
final class Ellipse {
    /** DIV draws nothing taller. */
    private static final int MAX_HEIGHT = 1024;

    private static final int MAX_BANDS = MAX_HEIGHT / 2 + 1;

    private final int[] lefts = new int[MAX_BANDS];
    private final int[] rights = new int[MAX_BANDS];
    private final int[] rows = new int[MAX_BANDS];
    private int bands;

    void draw(Pen pen, int left, int top, int right, int bottom, boolean filled) {
        if ((long) bottom - top >= MAX_HEIGHT) {
            return;
        }
        listBands(left, top, right, bottom);
        touchUp(left, top, right, bottom);
        for (int band = 0; band < bands; band++) {
            drawBand(pen, band, rows[band], filled);
            int mirrored = top + bottom - rows[band];
            if (mirrored != rows[band]) {
                drawBand(pen, band, mirrored, filled);
            }
        }
    }

    /** Truncation toward zero makes an ellipse that crosses the top or left edge differ from one that does not. */
    private void listBands(int left, int top, int right, int bottom) {
        int height = bottom - top + 1;
        double radius = ((double) right - left) / 2;
        bands = 0;
        for (int j = 0; j <= height / 2; j++) {
            double sine = 1 - (j + 0.5) / (height / 2.0);
            int row = (int) (top + j + 0.5);
            if (bands == 0 || row != rows[bands - 1]) {
                rights[bands] = (int) (left + radius + 0.5 + Math.sqrt(1 - sine * sine) * radius);
                lefts[bands] = left + right - rights[bands];
                rows[bands++] = row;
            }
        }
    }

    private void touchUp(int left, int top, int right, int bottom) {
        if (right - left > 1 && bottom - top > 1 && bands > 1 && lefts[1] == lefts[0] && rights[0] - lefts[0] > 1) {
            lefts[0]++;
            rights[0]--;
        }
        if (bands > 1 && top + bottom - rows[bands - 1] == rows[bands - 2]) {
            bands--;
        }
        for (int band = 0; band < bands && bottom - top == 1; band++) {
            lefts[band] = left;
            rights[band] = right;
        }
    }

    private void drawBand(Pen pen, int band, int y, boolean filled) {
        if (filled || band == 0) {
            pen.run(lefts[band], rights[band], y);
        } else if (rights[band] > rights[band - 1] + 1) {
            pen.run(lefts[band], lefts[band - 1], y);
            pen.run(rights[band - 1] + 1, rights[band], y);
        } else {
            pen.plot(lefts[band], y);
            if (rights[band] != lefts[band]) {
                pen.plot(rights[band], y);
            }
        }
    }
}
