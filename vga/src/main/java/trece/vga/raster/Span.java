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
        if (source.pixels() == dest.pixels() || !isTame(source)) {
            paintChecked(source, dest.pixels(), row, first, end, blend);
            return;
        }
        long step = ((long) du << Integer.SIZE) + dv;
        long position = (u << Integer.SIZE) + v + (first - left) * step;
        if (blend != null) {
            paintBlended(source, position, step, dest.pixels(), row + first, row + end, blend);
        } else if (end - first >= Long.BYTES) {
            paintWords(source, position, step, dest.pixels(), row + first, row + end);
        } else {
            paintChecked(source, dest.pixels(), row, first, end, null);
        }
    }

    /** In a graphic with sides like these no position overflows, so no walk ever leaves it. */
    private static boolean isTame(Bitmap source) {
        return source.pixels().length > 0 && (source.width() | source.height()) <= Short.MAX_VALUE;
    }

    /** Gathers eight pixels at a time and stores them without a branch. The last word may overlap the one before. */
    private static void paintWords(Bitmap source, long start, long step, byte[] dest, int from, int to) {
        byte[] pixels = source.pixels();
        int width = source.width();
        int last = to - Long.BYTES;
        long position = start;
        for (int at = from; ; at += Long.BYTES) {
            if (at > last) {
                position -= (at - last) * step;
                at = last;
            }
            // Written out, because HotSpot makes a slower loop of it.
            long word = pixelAt(pixels, width, position);
            word |= (long) pixelAt(pixels, width, position += step) << 8;
            word |= (long) pixelAt(pixels, width, position += step) << 16;
            word |= (long) pixelAt(pixels, width, position += step) << 24;
            word |= (long) pixelAt(pixels, width, position += step) << 32;
            word |= (long) pixelAt(pixels, width, position += step) << 40;
            word |= (long) pixelAt(pixels, width, position += step) << 48;
            word |= (long) pixelAt(pixels, width, position += step) << 56;
            position += step;
            Blitter.overlayWord(word, dest, at);
            if (at == last) {
                return;
            }
        }
    }

    /** Needs no test for index 0, which the table blends to whatever lies beneath. */
    private static void paintBlended(
            Bitmap source, long start, long step, byte[] dest, int from, int to, byte[] blend) {
        byte[] pixels = source.pixels();
        int width = source.width();
        long position = start;
        for (int at = from; at < to; at++, position += step) {
            dest[at] = blend[pixelAt(pixels, width, position) << 8 | (dest[at] & 0xFF)];
        }
    }

    /** A position has u in its high half and v in its low half, so that one addition moves both. */
    private static int pixelAt(byte[] pixels, int width, long position) {
        return pixels[((int) position >> SHIFT) * width + (int) (position >> (Integer.SIZE + SHIFT))] & 0xFF;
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
