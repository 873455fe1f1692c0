package trece.vga.raster;

import trece.vga.Bitmap;

/**
 * The columns from {@code left} up to but not including {@code right}, and likewise the rows. It is changed in place,
 * so that painting makes no garbage.
 */
public final class Rect {
    private int left;
    private int top;
    private int right;
    private int bottom;

    public Rect set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    public Rect set(Rect other) {
        return set(other.left, other.top, other.right, other.bottom);
    }

    /** Becomes the whole of a bitmap. */
    public Rect cover(Bitmap bitmap) {
        return set(0, 0, bitmap.width(), bitmap.height());
    }

    public Rect cutTo(Rect other) {
        return cutTo(other.left, other.top, other.right, other.bottom);
    }

    public Rect cutTo(Bitmap bitmap) {
        return cutTo(0, 0, bitmap.width(), bitmap.height());
    }

    public Rect cutTo(int left, int top, int right, int bottom) {
        return set(
                Math.max(this.left, left),
                Math.max(this.top, top),
                Math.min(this.right, right),
                Math.min(this.bottom, bottom));
    }

    public Rect move(int dx, int dy) {
        return set(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** DIV's test of overlap, which an empty rectangle strictly inside the other also passes. */
    public boolean meets(Rect other) {
        return left < other.right && right > other.left && top < other.bottom && bottom > other.top;
    }

    /** Whether some pixel is at most {@code reach} columns and rows from a point. Four sign bits save three branches. */
    public boolean isWithin(int reach, int x, int y) {
        return ((x + reach - left) | (right - 1 + reach - x) | (y + reach - top) | (bottom - 1 + reach - y)) >= 0;
    }

    public boolean isEmpty() {
        return right <= left || bottom <= top;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int right() {
        return right;
    }

    public int bottom() {
        return bottom;
    }

    public int width() {
        return right - left;
    }

    public int height() {
        return bottom - top;
    }
}
