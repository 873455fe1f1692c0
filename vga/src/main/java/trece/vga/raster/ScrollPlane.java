package trece.vga.raster;

import java.util.Arrays;
import trece.vga.Bitmap;
import trece.vga.Graphic;

/**
 * One plane of a scroll, with a cached picture of the visible part of its map. As in DIV, a move shifts the picture and
 * reads only the newly exposed strips from the map, so an edit to a visible part of the map does not show.
 */
public final class ScrollPlane {
    public static final int WRAP_X = 1;
    public static final int WRAP_Y = 2;

    private final Graphic map;
    private final Bitmap picture;
    private final int wrapping;
    private int x;
    private int y;

    /**
     * Creates a plane at (0, 0) with a blank picture. An axis on which the map is smaller than the viewport always
     * wraps.
     */
    public ScrollPlane(Graphic map, int width, int height, int wrapping) {
        this.map = map;
        picture = new Bitmap(width, height);
        this.wrapping = wrapping | (map.width() < width ? WRAP_X : 0) | (map.height() < height ? WRAP_Y : 0);
    }

    public Graphic map() {
        return map;
    }

    public Bitmap picture() {
        return picture;
    }

    public int wrapping() {
        return wrapping;
    }

    /** The column of the map at the viewport's left edge. */
    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** Moves to a position, clamped to the map, and reads the whole picture again. */
    public void reloadAt(int newX, int newY) {
        limitTo(newX, newY);
        read(0, 0, picture.width(), picture.height());
    }

    /**
     * Moves by an offset, clamped to the map. Returns true if the move was over half the viewport, which causes a
     * reload.
     */
    public boolean move(int dx, int dy) {
        int oldX = x;
        int oldY = y;
        limitTo(x + dx, y + dy);
        if (Math.abs((long) (x - oldX)) > picture.width() / 2 || Math.abs((long) (y - oldY)) > picture.height() / 2) {
            reloadAt(x, y);
            return true;
        }
        slide(x - oldX, y - oldY);
        return false;
    }

    /** Whether a reload would leave the picture as it is. */
    public boolean matchesMap() {
        ScrollPlane fresh = new ScrollPlane(map, picture.width(), picture.height(), wrapping);
        fresh.reloadAt(x, y);
        return Arrays.equals(fresh.picture.pixels(), picture.pixels());
    }

    private void limitTo(int newX, int newY) {
        x = (wrapping & WRAP_X) != 0 ? newX : Math.max(0, Math.min(newX, map.width() - picture.width()));
        y = (wrapping & WRAP_Y) != 0 ? newY : Math.max(0, Math.min(newY, map.height() - picture.height()));
    }

    /**
     * Shifts all rows with one copy. Pixels that wrap past a row's end land in the exposed strips, which are then
     * reread.
     */
    private void slide(int dx, int dy) {
        int width = picture.width();
        int height = picture.height();
        int shift = dy * width + dx;
        if (shift != 0) {
            byte[] pixels = picture.pixels();
            System.arraycopy(pixels, Math.max(shift, 0), pixels, Math.max(-shift, 0), pixels.length - Math.abs(shift));
            read(dx > 0 ? width - dx : 0, 0, Math.abs(dx), height);
            read(0, dy > 0 ? height - dy : 0, width, Math.abs(dy));
        }
    }

    private void read(int left, int top, int width, int height) {
        if (width == 0 || map.pixels().length == 0) {
            return;
        }
        int firstColumn = Math.floorMod((long) x + left, map.width());
        int mapRow = Math.floorMod((long) y + top, map.height());
        for (int row = top; row < top + height; row++) {
            int to = row * picture.width() + left;
            for (int column = firstColumn, end = to + width; to < end; column = 0) {
                int count = Math.min(end - to, map.width() - column);
                System.arraycopy(map.pixels(), mapRow * map.width() + column, picture.pixels(), to, count);
                to += count;
            }
            mapRow = mapRow + 1 == map.height() ? 0 : mapRow + 1;
        }
    }
}
