package trece.app.storage.asset;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import trece.vga.Bitmap;

/** Fills a shape by the nonzero winding rule. A pixel is set if the shape covers about half of it or more. */
final class OutlineRasteriser {
    private static final int ROWS_PER_PIXEL = 8;
    private static final double FLATNESS = 0.02;

    /** A little under half, so that a stroke that straddles two pixels does not vanish. */
    private static final double THRESHOLD = 0.45;

    private final int width;
    private final int height;
    private final double[] coverage;

    private record Crossing(double x, int direction) {}

    /** Measures the coverage of the pixels in {@code (0, 0)..(width, height)}. */
    OutlineRasteriser(Shape shape, AffineTransform transform, int width, int height) {
        this.width = width;
        this.height = height;
        coverage = new double[width * height];
        List<Line2D> edges = edgesOf(shape.getPathIterator(transform, FLATNESS));
        for (int row = 0; row < height * ROWS_PER_PIXEL; row++) {
            fillRow(edges, (row + 0.5) / ROWS_PER_PIXEL);
        }
    }

    /** How much of the shape lies in partly covered pixels; 0 if it fits the grid exactly. */
    double blur() {
        return Arrays.stream(coverage).map(covered -> covered * (1 - covered)).sum();
    }

    Bitmap toBitmap(int colour) {
        Bitmap bitmap = new Bitmap(width, height);
        for (int i = 0; i < coverage.length; i++) {
            bitmap.pixels()[i] = (byte) (coverage[i] >= THRESHOLD ? colour : 0);
        }
        return bitmap;
    }

    private static List<Line2D> edgesOf(PathIterator path) {
        List<Line2D> edges = new ArrayList<>();
        double[] point = new double[6];
        Point2D start = new Point2D.Double();
        Point2D last = start;
        for (; !path.isDone(); path.next()) {
            int type = path.currentSegment(point);
            Point2D next = type == PathIterator.SEG_CLOSE ? start : new Point2D.Double(point[0], point[1]);
            edges.add(new Line2D.Double(last, type == PathIterator.SEG_MOVETO ? start : next));
            start = type == PathIterator.SEG_MOVETO ? next : start;
            last = next;
        }
        edges.add(new Line2D.Double(last, start));
        return edges;
    }

    private void fillRow(List<Line2D> edges, double y) {
        List<Crossing> crossings = new ArrayList<>();
        for (Line2D edge : edges) {
            if ((edge.getY1() <= y) != (edge.getY2() <= y)) {
                double along = (y - edge.getY1()) / (edge.getY2() - edge.getY1());
                double x = edge.getX1() + along * (edge.getX2() - edge.getX1());
                crossings.add(new Crossing(x, edge.getY1() <= y ? 1 : -1));
            }
        }
        crossings.sort(Comparator.comparingDouble(Crossing::x));
        int winding = 0;
        for (int i = 0; i + 1 < crossings.size(); i++) {
            winding += crossings.get(i).direction();
            if (winding != 0) {
                fillSpan((int) y, crossings.get(i).x(), crossings.get(i + 1).x());
            }
        }
    }

    private void fillSpan(int row, double left, double right) {
        for (int x = (int) Math.max(left, 0); x < Math.min(right, width); x++) {
            coverage[row * width + x] += (Math.min(right, x + 1) - Math.max(left, x)) / ROWS_PER_PIXEL;
        }
    }
}
