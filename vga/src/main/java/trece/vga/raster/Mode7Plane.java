package trece.vga.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Graphic;

/** The floor of a mode 7: a map in perspective, surrounded by a repeating tile or a plain colour. */
public final class Mode7Plane {
    /** The number of steps in a full turn in DIV's sine table. */
    public static final int TURN = 4096;

    private static final int MAX_TILE_SIDE = 8192;
    private static final int SINE_SHIFT = 24;

    /** Positions are in 16.16 fixed point, and wrap on overflow. */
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

    /** The tile is ignored unless its sides are powers of two. */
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
     * Sets the camera.
     *
     * @param eyeX in 16.16 fixed point, as is {@code eyeY}
     * @param direction in units of 1/{@link #TURN} of a turn
     * @param height in quarters of a map pixel; below 0 the map is a ceiling
     */
    public void setCamera(int eyeX, int eyeY, int direction, int height, int focalLength) {
        this.eyeX = eyeX;
        this.eyeY = eyeY;
        this.height = height;
        this.focalLength = (short) focalLength;
        sine = sine(direction);
        cosine = sine(direction + TURN / 4);
    }

    /**
     * Paints the rows of the viewport that are on the map's side of the horizon, a row counted from the viewport's top.
     */
    public void paint(Bitmap dest, Rect viewport, int horizon, int colour) {
        int columns = Math.min(viewport.right(), dest.width()) - viewport.left();
        int bottom = Math.min(viewport.bottom(), dest.height());
        for (int y = viewport.top(); y < bottom; y++) {
            int below = y - viewport.top() + 1 - horizon;
            if (below != 0 && Integer.signum(below) == Integer.signum(height)) {
                int pixelSize = (height << (SHIFT - 2)) / below;
                int du = (int) (((long) sine * pixelSize) >> SINE_SHIFT);
                int dv = (int) (((long) cosine * pixelSize) >> SINE_SHIFT);
                int u = eyeX + focalLength * dv - viewport.width() / 2 * du;
                int v = eyeY - focalLength * du - viewport.width() / 2 * dv;
                paintRow(dest.pixels(), y * dest.width() + viewport.left(), columns, u, du, v, dv, colour);
            }
        }
    }

    /** Splits the row into runs that are wholly on the map or wholly off it, so that no pixel needs a bounds test. */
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
        if (Scanline.canPack(map)) {
            Scanline.copy(map, firstU, du, firstV, dv, dest, from, to);
            return;
        }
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

    /** The number of steps for which a position, taken as unsigned, stays in {@code low..high - 1}. */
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

    /** An entry of DIV's sine table, in 8.24 fixed point. The table takes pi as 1131 / 360. */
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
