package trece.vga;

import java.util.List;

/** A bitmap with control points, which can be painted as a sprite. Index 0 is transparent. */
public final class Graphic extends Bitmap {
    /** The point count of a MAP file has 16 bits. */
    public static final int MAX_POINTS = 0xFFFF;

    private final List<Point> points;
    private final int centreX;
    private final int centreY;
    private boolean transposed;
    private final int radius;

    /** Shares the bitmap's pixel array. */
    public Graphic(Bitmap bitmap, List<Point> points) {
        super(bitmap.width(), bitmap.height(), bitmap.pixels());
        this.points = List.copyOf(points);
        centreX = hasCentre() ? points.get(0).x() : width() / 2;
        centreY = hasCentre() ? points.get(0).y() : height() / 2;
        radius = Math.max(Math.max(centreX, width() - 1 - centreX), Math.max(centreY, height() - 1 - centreY));
    }

    public List<Point> points() {
        return points;
    }

    /** Whether point 0 is set. If not, the centre is the middle. */
    public boolean hasCentre() {
        return !points.isEmpty() && points.get(0).x() != Point.UNSET.x();
    }

    public int centreX() {
        return centreX;
    }

    public int centreY() {
        return centreY;
    }

    /** The greatest distance, in columns or rows, from the centre to any pixel. */
    public int radius() {
        return radius;
    }

    /**
     * The x of a control point. DIV does not check the number: beyond the last point it reads pixel data as
     * coordinates.
     */
    public int pointX(int number) {
        return number >= 0 && number < points.size() ? points.get(number).x() : pixelsAsCoordinate(number, 0);
    }

    /** As {@link #pointX}. */
    public int pointY(int number) {
        return number >= 0 && number < points.size() ? points.get(number).y() : pixelsAsCoordinate(number, 2);
    }

    /** Whether mode 8 has used it as a texture. */
    public boolean isTransposed() {
        return transposed;
    }

    /** Mirrors its top square about the diagonal, unless that has been done. It must be no wider than it is high. */
    public void transposeOnce() {
        for (int y = 1; y < width() && !transposed; y++) {
            for (int x = 0; x < y; x++) {
                int above = get(y, x);
                set(y, x, get(x, y));
                set(x, y, above);
            }
        }
        transposed = true;
    }

    /** Records that its pixels, which come from a save state, are transposed already. */
    public void markTransposed() {
        transposed = true;
    }

    private int pixelsAsCoordinate(int number, int offset) {
        long at = 4 * ((long) number - points.size()) + offset;
        return (short) (pixelAt(at) | pixelAt(at + 1) << 8);
    }

    private int pixelAt(long index) {
        return index >= 0 && index < pixels().length ? pixels()[(int) index] & 0xFF : 0;
    }
}
