package trece.vga.raster;

import trece.vga.Bitmap;

/** A rectangle; {@code right} and {@code bottom} are exclusive. It is mutable so that painting allocates nothing. */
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

    /** Sets this to the bounds of a bitmap. */
    public Rect setToBounds(Bitmap bitmap) {
        return set(0, 0, bitmap.width(), bitmap.height());
    }

    public Rect intersect(Rect other) {
        return intersect(other.left, other.top, other.right, other.bottom);
    }

    public Rect intersect(Bitmap bitmap) {
        return intersect(0, 0, bitmap.width(), bitmap.height());
    }

    public Rect intersect(int left, int top, int right, int bottom) {
        return set(
                Math.max(this.left, left),
                Math.max(this.top, top),
                Math.min(this.right, right),
                Math.min(this.bottom, bottom));
    }

    public Rect move(int dx, int dy) {
        return set(left + dx, top + dy, right + dx, bottom + dy);
    }

    /** DIV's overlap test, which is also true for an empty rectangle strictly inside the other. */
    public boolean intersects(Rect other) {
        return left < other.right && right > other.left && top < other.bottom && bottom > other.top;
    }

    /**
     * Whether a point is within {@code reach} columns and rows of the rectangle. ORing four signs avoids three
     * branches.
     */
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
