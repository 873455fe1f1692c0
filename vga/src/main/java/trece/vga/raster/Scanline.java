package trece.vga.raster;

import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;

/** One row of a sprite: a run of screen columns, and the texture coordinates (u, v), stepped linearly, that fill it. */
final class Scanline {
    /** Texture coordinates are in 16.16 fixed point. */
    static final int SHIFT = 16;

    /** A packed position has v in its low bits and u above them, so that one addition moves both. */
    private static final int U_SHIFT = 27;

    private static final int COLUMN_SHIFT = U_SHIFT + SHIFT;
    private static final int MAX_PACKED_ROWS = 1 << (U_SHIFT - SHIFT);
    private static final int MAX_PACKED_PIXELS = 1 << (Long.SIZE - COLUMN_SHIFT);
    private static final long WHOLE_PARTS = -1L << COLUMN_SHIFT | (MAX_PACKED_ROWS - 1L) << SHIFT;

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

    /** The source pixel at one of the columns; 0 where the texture coordinates are outside the graphic. */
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
        if (source.pixels() == dest.pixels() || !canPack(source)) {
            paintChecked(source, dest.pixels(), row, first, end, blend);
            return;
        }
        long step = ((long) du << U_SHIFT) + dv;
        long position = (u << U_SHIFT) + v + (first - left) * step;
        if (blend != null) {
            paintBlended(source, position, step, dest.pixels(), row + first, row + end, blend);
        } else if (end - first >= Long.BYTES) {
            paintWords(source, position, step, dest.pixels(), row + first, row + end);
        } else {
            paintChecked(source, dest.pixels(), row, first, end, null);
        }
    }

    /**
     * Whether every position in the graphic fits the packed form. If so, stepping cannot overflow or leave the graphic.
     */
    static boolean canPack(Bitmap source) {
        int area = source.pixels().length;
        return area > 0
                && area <= MAX_PACKED_PIXELS
                && source.height() <= MAX_PACKED_ROWS
                && source.width() <= Short.MAX_VALUE;
    }

    /** Copies a line of pixels, index 0 included. The source must pass {@link #canPack}, and hold the whole line. */
    static void copy(Bitmap source, int u, int du, int v, int dv, byte[] dest, int from, int to) {
        byte[] pixels = source.pixels();
        long pitch = pitchOf(source);
        long step = ((long) du << U_SHIFT) + dv;
        long position = ((long) u << U_SHIFT) + v;
        for (int at = from; at < to; at++, position += step) {
            dest[at] = (byte) pixelAt(pixels, pitch, position);
        }
    }

    /** Gathers eight pixels at a time and stores them without a branch. The last word may overlap the one before. */
    private static void paintWords(Bitmap source, long start, long step, byte[] dest, int from, int to) {
        byte[] pixels = source.pixels();
        long pitch = pitchOf(source);
        int last = to - Long.BYTES;
        long position = start;
        for (int at = from; ; at += Long.BYTES) {
            if (at > last) {
                position -= (at - last) * step;
                at = last;
            }
            // Unrolled by hand, because HotSpot compiles the loop to slower code.
            long word = pixelAt(pixels, pitch, position);
            word |= (long) pixelAt(pixels, pitch, position += step) << 8;
            word |= (long) pixelAt(pixels, pitch, position += step) << 16;
            word |= (long) pixelAt(pixels, pitch, position += step) << 24;
            word |= (long) pixelAt(pixels, pitch, position += step) << 32;
            word |= (long) pixelAt(pixels, pitch, position += step) << 40;
            word |= (long) pixelAt(pixels, pitch, position += step) << 48;
            word |= (long) pixelAt(pixels, pitch, position += step) << 56;
            position += step;
            Blitter.overlayWord(word, dest, at);
            if (at == last) {
                return;
            }
        }
    }

    /** Needs no test for index 0, because the blend table maps it to the destination pixel. */
    private static void paintBlended(
            Bitmap source, long start, long step, byte[] dest, int from, int to, byte[] blend) {
        byte[] pixels = source.pixels();
        long pitch = pitchOf(source);
        long position = start;
        for (int at = from; at < to; at++, position += step) {
            dest[at] = blend[pixelAt(pixels, pitch, position) << 8 | (dest[at] & 0xFF)];
        }
    }

    private static long pitchOf(Bitmap source) {
        return ((long) source.width() << U_SHIFT) + 1;
    }

    /** Computes {@code row * width + column} from a packed position with one multiplication. */
    private static int pixelAt(byte[] pixels, long pitch, long position) {
        return pixels[(int) (((position & WHOLE_PARTS) * pitch) >>> COLUMN_SHIFT)] & 0xFF;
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
