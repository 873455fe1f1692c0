package trece.roms.modules;

import java.util.Arrays;
import trece.div.DivImport;

/** Fills triangles in perspective, with a depth buffer. */
final class Rasteriser {
    private static final double FOCAL_LENGTH = 220;

    /** A triangle that comes nearer to the camera than this is left out. */
    private static final double NEAR = 0.1;

    @DivImport
    static byte[] buffer;

    @DivImport
    static int wide, height;

    /** The corners of the next triangle as the camera sees them, with x to the right, y up and z ahead. */
    final double[] x = new double[3], y = new double[3], z = new double[3], u = new double[3], v = new double[3];

    private final double[] column = new double[3], row = new double[3];

    /** For each pixel, 1 / z of what it shows. */
    private float[] nearness = new float[0];

    void clear() {
        if (nearness.length != buffer.length) {
            nearness = new float[buffer.length];
        }
        Arrays.fill(nearness, 0);
    }

    /** Draws the triangle about a centre on the screen, with the texture if that is loaded and else in one colour. */
    void draw(int centreX, int centreY, int colour, Texture texture) {
        for (int i = 0; i < 3; i++) {
            if (z[i] < NEAR) {
                return;
            }
            column[i] = centreX + x[i] * FOCAL_LENGTH / z[i];
            row[i] = centreY - y[i] * FOCAL_LENGTH / z[i];
        }
        double area = edge(0, 1, column[2], row[2]);
        int top = (int) Math.max(0, Math.ceil(Math.min(row[0], Math.min(row[1], row[2])) - 0.5));
        int bottom = (int) Math.min(height, Math.ceil(Math.max(row[0], Math.max(row[1], row[2])) - 0.5));
        for (int line = top; line < bottom && area != 0; line++) {
            drawRow(line, area, colour, texture);
        }
    }

    /** A pixel belongs to a triangle if its centre does, so neighbours leave no gap and share no pixel. */
    private void drawRow(int line, double area, int colour, Texture texture) {
        double centre = line + 0.5;
        double left = wide;
        double right = 0;
        for (int a = 0; a < 3; a++) {
            int b = (a + 1) % 3;
            if ((row[a] <= centre) != (row[b] <= centre)) {
                double crossing = column[a] + (centre - row[a]) * (column[b] - column[a]) / (row[b] - row[a]);
                left = Math.min(left, crossing);
                right = Math.max(right, crossing);
            }
        }
        int end = (int) Math.min(wide, Math.ceil(right - 0.5));
        for (int at = (int) Math.max(0, Math.ceil(left - 0.5)); at < end; at++) {
            // Perspective correction: 1/z, u/z and v/z are linear in screen space, so those are interpolated.
            double w0 = edge(1, 2, at + 0.5, centre) / (area * z[0]);
            double w1 = edge(2, 0, at + 0.5, centre) / (area * z[1]);
            double w2 = edge(0, 1, at + 0.5, centre) / (area * z[2]);
            double sum = w0 + w1 + w2;
            int pixel = line * wide + at;
            if (sum > nearness[pixel]) {
                nearness[pixel] = (float) sum;
                buffer[pixel] = texture.isLoaded()
                        ? texture.colourAt(
                                (w0 * u[0] + w1 * u[1] + w2 * u[2]) / sum, (w0 * v[0] + w1 * v[1] + w2 * v[2]) / sum)
                        : (byte) colour;
            }
        }
    }

    /** Twice the signed area of the triangle that two corners make with a point. */
    private double edge(int a, int b, double pointX, double pointY) {
        return (column[b] - column[a]) * (pointY - row[a]) - (row[b] - row[a]) * (pointX - column[a]);
    }
}
