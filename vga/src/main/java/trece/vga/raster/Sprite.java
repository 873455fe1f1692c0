package trece.vga.raster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;

/**
 * A graphic with a position, an angle, a size and flags. One object is reused for many sprites.
 *
 * <p>DIV has two rasterisers, which give different pixels: one for angle 0, and {@link Quad} for any other angle, even
 * a whole turn.
 */
public final class Sprite {
    public static final int MIRROR_X = 1;
    public static final int MIRROR_Y = 2;
    public static final int TRANSLUCENT = 4;

    /** The size, in percent, at which a graphic is neither enlarged nor reduced. */
    public static final int FULL_SIZE = 100;

    /** An upright sprite steps through its graphic in 24.8 fixed point. */
    private static final int STEP_SHIFT = 8;

    private final Rect box = new Rect();
    private final Quad quad;
    private final Scanline scanline = new Scanline();
    private Graphic graphic = new Graphic(new Bitmap(0, 0), List.of());
    private int flags;
    private boolean rotated;
    private boolean scaled;
    private boolean hasPixels;
    private int stepX;
    private int stepY;

    public Sprite() {
        this(new Atan2Cache());
    }

    Sprite(Atan2Cache atan2Cache) {
        quad = new Quad(atan2Cache);
    }

    /** Puts the graphic's centre at {@code (x, y)}. */
    public Sprite place(Graphic graphic, int x, int y, int angleMillidegrees, int sizePercent, int flags) {
        if (angleMillidegrees == 0) {
            return placeUpright(graphic, graphic.centreX(), graphic.centreY(), x, y, sizePercent, flags);
        }
        this.graphic = graphic;
        this.flags = flags;
        rotated = true;
        quad.place(graphic, x, y, angleMillidegrees, sizePercent, flags, box);
        hasPixels = quad.hasRows();
        return this;
    }

    /** Puts the graphic's pixel {@code (centreX, centreY)} at {@code (x, y)}, with angle 0. */
    public Sprite placeUpright(Graphic graphic, int centreX, int centreY, int x, int y, int sizePercent, int flags) {
        this.graphic = graphic;
        this.flags = flags;
        rotated = false;
        scaled = sizePercent != FULL_SIZE;
        int width = graphic.width();
        int height = graphic.height();
        int offsetX = (flags & MIRROR_X) != 0 ? width - 1 - centreX : centreX;
        int offsetY = (flags & MIRROR_Y) != 0 ? height - 1 - centreY : centreY;
        stepX = 1 << STEP_SHIFT;
        stepY = 1 << STEP_SHIFT;
        if (scaled) {
            offsetX = offsetX * sizePercent / FULL_SIZE;
            offsetY = offsetY * sizePercent / FULL_SIZE;
            width = width * sizePercent / FULL_SIZE;
            height = height * sizePercent / FULL_SIZE;
            stepX = (graphic.width() << STEP_SHIFT) / Math.max(width, 1);
            stepY = (graphic.height() << STEP_SHIFT) / Math.max(height, 1);
        }
        hasPixels = width > 0 && height > 0;
        box.set(0, 0, Math.max(width, 1), Math.max(height, 1)).move(x - offsetX, y - offsetY);
        return this;
    }

    /** Copies another sprite's graphic and placement. */
    Sprite placeAs(Sprite other) {
        graphic = other.graphic;
        flags = other.flags;
        rotated = other.rotated;
        scaled = other.scaled;
        hasPixels = other.hasPixels;
        stepX = other.stepX;
        stepY = other.stepY;
        box.set(other.box);
        quad.placeAs(other.quad);
        return this;
    }

    /** The bounding box. It is at least one pixel wide and high, even if the sprite has no pixels. */
    public Rect box() {
        return box;
    }

    /** Whether it is unrotated and scaled to less than one pixel wide or high. */
    public boolean isScaledToNothing() {
        return !rotated && !hasPixels;
    }

    /** Paints within a clip rectangle that lies within the destination. */
    public void paint(Bitmap dest, Rect clip, BlendTable blend) {
        if (!hasPixels) {
            return;
        }
        if (isPlainCopy()) {
            Blitter.overlay(graphic, box.left(), box.top(), flags, dest, clip);
        } else {
            paintRows(dest, clip, isTranslucent() ? blend.entries() : null);
        }
    }

    boolean isTranslucent() {
        return (flags & TRANSLUCENT) != 0;
    }

    /** Whether it is neither rotated, scaled nor translucent. */
    boolean isPlainCopy() {
        return !rotated && !scaled && !isTranslucent();
    }

    /**
     * Whether the source pixel at a point is not 0.
     *
     * @param blend if not null, a pixel is solid only if it still shows when blended over index 0
     */
    public boolean isSolidAt(int x, int y, byte @Nullable [] blend) {
        return seekRow(y) && x >= scanline.left() && x < scanline.right() && isSolid(x, blend);
    }

    /** Whether some pixel of a row is solid in both sprites; {@code blend} applies to this one alone. */
    public boolean touchesOnRow(Sprite other, int y, byte @Nullable [] blend) {
        if (!seekRow(y) || !other.seekRow(y)) {
            return false;
        }
        int end = Math.min(scanline.right(), other.scanline.right());
        for (int x = Math.max(scanline.left(), other.scanline.left()); x < end; x++) {
            if (isSolid(x, blend) && other.isSolid(x, null)) {
                return true;
            }
        }
        return false;
    }

    private boolean isSolid(int x, byte @Nullable [] blend) {
        int pixel = scanline.pixel(graphic, x);
        return pixel != 0 && (blend == null || blend[pixel << 8] != 0);
    }

    private void paintRows(Bitmap dest, Rect clip, byte @Nullable [] blend) {
        int end = Math.min(box.bottom(), clip.bottom());
        for (int y = Math.max(box.top(), clip.top()); y < end; y++) {
            if (seekRow(y)) {
                scanline.paint(graphic, dest, y, clip, blend);
            }
        }
    }

    /** Sets the scanline to row {@code y}. Returns false if the sprite has nothing on that row. */
    private boolean seekRow(int y) {
        if (!hasPixels || y < box.top() || y >= box.bottom()) {
            return false;
        }
        if (rotated) {
            return quad.row(y, scanline);
        }
        int row = ((y - box.top()) * stepY) >> STEP_SHIFT;
        long v = (long) ((flags & MIRROR_Y) != 0 ? graphic.height() - 1 - row : row) << Scanline.SHIFT;
        int du = stepX << (Scanline.SHIFT - STEP_SHIFT);
        if ((flags & MIRROR_X) != 0) {
            scanline.set(box.left(), box.right(), ((long) graphic.width() << Scanline.SHIFT) - 1, -du, v, 0);
        } else {
            scanline.set(box.left(), box.right(), 0, du, v, 0);
        }
        return true;
    }
}
