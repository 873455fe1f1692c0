package trece.vga.raster;

import java.util.Arrays;
import trece.vga.Bitmap;
import trece.vga.Graphic;

/**
 * A window on a map, with its own picture of the part in view. As in DIV, the picture slides and only new strips are
 * read from the map, so a change to the map does not show where it is already in view.
 */
public final class ScrollPlane {
    public static final int WRAP_X = 1;
    public static final int WRAP_Y = 2;

    private final Graphic map;
    private final Bitmap picture;
    private final int wrapping;
    private int x;
    private int y;

    /** A plane at (0, 0) with a blank picture. An axis on which the map is smaller than the window always wraps. */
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

    /** The column of the map at the window's left edge. */
    public int x() {
        return x;
    }

    public int y() {
        return y;
    }

    /** Goes as near to a position as the map allows, and reads the whole picture afresh. */
    public void reloadAt(int newX, int newY) {
        limitTo(newX, newY);
        read(0, 0, picture.width(), picture.height());
    }

    /** Moves as far as the map allows. Returns true if that was over half the window, and so caused a reload. */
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
    public boolean isFresh() {
        ScrollPlane fresh = new ScrollPlane(map, picture.width(), picture.height(), wrapping);
        fresh.reloadAt(x, y);
        return Arrays.equals(fresh.picture.pixels(), picture.pixels());
    }

    private void limitTo(int newX, int newY) {
        x = (wrapping & WRAP_X) != 0 ? newX : Math.max(0, Math.min(newX, map.width() - picture.width()));
        y = (wrapping & WRAP_Y) != 0 ? newY : Math.max(0, Math.min(newY, map.height() - picture.height()));
    }

    /** One copy shifts every row; what it carries over a row's end lands in the strips that are then read. */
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
