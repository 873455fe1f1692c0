package trece.vga.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Graphic;

/** The floor of a mode 7: a map in perspective, with a tile or a plain colour all round it. */
public final class Mode7Plane {
    /** The steps in a turn of DIV's table of directions. */
    public static final int TURN = 4096;

    private static final int MAX_TILE_SIDE = 8192;
    private static final int SINE_SHIFT = 24;

    /** Positions are in 16.16 fixed point, and wrap round. */
    private static final int SHIFT = 16;

    private static final long WRAP = 1L << Integer.SIZE;

    private final Graphic map;
    private final @Nullable Graphic tile;
    private final long mapRight;
    private final long mapBottom;
    private int eyeX;
    private int eyeY;
    private int sine;
    private int cosine;
    private int height;
    private int focalLength;

    /** The tile is dropped unless its sides are powers of two. */
    public Mode7Plane(Graphic map, @Nullable Graphic tile) {
        this.map = map;
        this.tile = tile != null && isTileSide(tile.width()) && isTileSide(tile.height()) ? tile : null;
        mapRight = Math.min((long) map.width() << SHIFT, WRAP / 2);
        mapBottom = Math.min((long) map.height() << SHIFT, WRAP / 2);
    }

    public Graphic map() {
        return map;
    }

    public @Nullable Graphic tile() {
        return tile;
    }

    /**
     * Sets the point of view.
     *
     * @param eyeX in 16.16 fixed point, as is {@code eyeY}
     * @param direction in steps of which {@link #TURN} make a turn
     * @param height in quarters of a map pixel; below 0 the map is a ceiling
     */
    public void lookFrom(int eyeX, int eyeY, int direction, int height, int focalLength) {
        this.eyeX = eyeX;
        this.eyeY = eyeY;
        this.height = height;
        this.focalLength = (short) focalLength;
        sine = sine(direction);
        cosine = sine(direction + TURN / 4);
    }

    /** Paints the rows of the window on the map's side of the horizon, which counts from the window's top. */
    public void paint(Bitmap dest, Rect window, int horizon, int colour) {
        int columns = Math.min(window.right(), dest.width()) - window.left();
        int bottom = Math.min(window.bottom(), dest.height());
        for (int y = window.top(); y < bottom; y++) {
            int below = y - window.top() + 1 - horizon;
            if (below != 0 && Integer.signum(below) == Integer.signum(height)) {
                int pixelSize = (height << (SHIFT - 2)) / below;
                int du = (int) (((long) sine * pixelSize) >> SINE_SHIFT);
                int dv = (int) (((long) cosine * pixelSize) >> SINE_SHIFT);
                int u = eyeX + focalLength * dv - window.width() / 2 * du;
                int v = eyeY - focalLength * du - window.width() / 2 * dv;
                paintRow(dest.pixels(), y * dest.width() + window.left(), columns, u, du, v, dv, colour);
            }
        }
    }

    /** Cuts the row into runs that are wholly on the map or off it, so that no pixel needs a test. */
    private void paintRow(byte[] dest, int start, int columns, int firstU, int du, int firstV, int dv, int colour) {
        int done = 0;
        while (done < columns) {
            int u = firstU + done * du;
            int v = firstV + done * dv;
            long off = Math.max(stepsWithin(u, du, mapRight, WRAP), stepsWithin(v, dv, mapBottom, WRAP));
            long run = off > 0 ? off : Math.min(stepsWithin(u, du, 0, mapRight), stepsWithin(v, dv, 0, mapBottom));
            int from = start + done;
            done += (int) Math.min(run, columns - done);
            if (off == 0) {
                paintMap(dest, from, start + done, u, du, v, dv);
            } else if (tile != null) {
                paintTile(tile, dest, from, start + done, u, du, v, dv);
            } else {
                Arrays.fill(dest, from, start + done, (byte) colour);
            }
        }
    }

    private void paintMap(byte[] dest, int from, int to, int firstU, int du, int firstV, int dv) {
        byte[] pixels = map.pixels();
        int width = map.width();
        for (int at = from, u = firstU, v = firstV; at < to; at++, u += du, v += dv) {
            dest[at] = pixels[(v >> SHIFT) * width + (u >> SHIFT)];
        }
    }

    private static void paintTile(Bitmap tile, byte[] dest, int from, int to, int firstU, int du, int firstV, int dv) {
        byte[] pixels = tile.pixels();
        int width = tile.width();
        for (int at = from, u = firstU, v = firstV; at < to; at++, u += du, v += dv) {
            dest[at] = pixels[((v >> SHIFT) * width + (u >> SHIFT & (width - 1))) & (pixels.length - 1)];
        }
    }

    /** For how many steps a position, taken as unsigned, stays at or above {@code low} and below {@code high}. */
    private static long stepsWithin(int position, int step, long low, long high) {
        long at = Integer.toUnsignedLong(position);
        if (at < low || at >= high) {
            return 0;
        }
        if (step == 0) {
            return Long.MAX_VALUE;
        }
        return (step > 0 ? (high - 1 - at) / step : (low - at) / step) + 1;
    }

    /** An entry of DIV's table of sines, in 8.24 fixed point. Its pi is 1131 / 360. */
    private static int sine(int direction) {
        int inHalf = direction & (TURN / 2 - 1);
        int inQuarter = Math.min(inHalf, TURN / 2 - inHalf);
        int one = 1 << SINE_SHIFT;
        int value = inQuarter == TURN / 4 ? one : Trig.sinTimes(inQuarter * 1131.0 / 737280, one);
        return (direction & TURN / 2) == 0 ? value : -value;
    }

    private static boolean isTileSide(int side) {
        return Integer.bitCount(side) == 1 && side <= MAX_TILE_SIDE;
    }
}
