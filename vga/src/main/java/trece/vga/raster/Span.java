package trece.vga.raster;

import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;

/** One row of a sprite: a run of columns, and the straight walk through the graphic that gives their pixels. */
final class Span {
    /** The walk is in 16.16 fixed point. */
    static final int SHIFT = 16;

    private int left;
    private int right;
    private long u;
    private int du;
    private long v;
    private int dv;

    /** Column {@code left + i}, up to but not including {@code right}, shows the source at (u + i du, v + i dv). */
    void set(int left, int right, long u, int du, long v, int dv) {
        this.left = left;
        this.right = right;
        this.u = u;
        this.du = du;
        this.v = v;
        this.dv = dv;
    }

    int left() {
        return left;
    }

    int right() {
        return right;
    }

    /** The source pixel at one of the span's columns; 0 where the walk has left the graphic. */
    int pixel(Bitmap source, int x) {
        long i = (long) x - left;
        return source.get((int) ((u + i * du) >> SHIFT), (int) ((v + i * dv) >> SHIFT));
    }

    /** Paints the columns within the clip on row {@code y}, through the blend table if there is one. */
    void paint(Bitmap source, Bitmap dest, int y, Rect clip, byte @Nullable [] blend) {
        int first = Math.max(left, clip.left());
        int end = Math.min(right, clip.right());
        if (first >= end) {
            return;
        }
        int row = y * dest.width();
        if (!isPlain(source, first) || !isPlain(source, end - 1)) {
            paintChecked(source, dest.pixels(), row, first, end, blend);
        } else if (blend == null) {
            paintOpaque(source, dest.pixels(), row + first, row + end, first - left);
        } else {
            paintBlended(source, dest.pixels(), row + first, row + end, first - left, blend);
        }
    }

    /** Whether the walk is inside the graphic at this column, and its position fits in an int. */
    private boolean isPlain(Bitmap source, int x) {
        long i = (long) x - left;
        long column = u + i * du;
        long row = v + i * dv;
        return (column | row) >>> 31 == 0 && column >> SHIFT < source.width() && row >> SHIFT < source.height();
    }

    private void paintOpaque(Bitmap source, byte[] dest, int from, int to, int skipped) {
        byte[] pixels = source.pixels();
        int width = source.width();
        int column = (int) u + skipped * du;
        int row = (int) v + skipped * dv;
        for (int at = from; at < to; at++, column += du, row += dv) {
            byte pixel = pixels[(row >> SHIFT) * width + (column >> SHIFT)];
            if (pixel != 0) {
                dest[at] = pixel;
            }
        }
    }

    private void paintBlended(Bitmap source, byte[] dest, int from, int to, int skipped, byte[] blend) {
        byte[] pixels = source.pixels();
        int width = source.width();
        int column = (int) u + skipped * du;
        int row = (int) v + skipped * dv;
        for (int at = from; at < to; at++, column += du, row += dv) {
            int pixel = pixels[(row >> SHIFT) * width + (column >> SHIFT)] & 0xFF;
            if (pixel != 0) {
                dest[at] = blend[pixel << 8 | (dest[at] & 0xFF)];
            }
        }
    }

    private void paintChecked(Bitmap source, byte[] dest, int row, int first, int end, byte @Nullable [] blend) {
        for (int x = first; x < end; x++) {
            int pixel = pixel(source, x);
            if (pixel != 0) {
                dest[row + x] = blend == null ? (byte) pixel : blend[pixel << 8 | (dest[row + x] & 0xFF)];
            }
        }
    }
}
