package trece.vga.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import trece.vga.Bitmap;
import trece.vga.BlendTable;

/**
 * Paints a series of sprites in order, on several cores if they are heavy.
 *
 * <p>A rotated, scaled or translucent sprite costs a texture fetch for each pixel, so such sprites are queued. If the queue
 * holds enough pixels, {@link #flush} cuts the destination into horizontal bands, and each band paints every sprite clipped to
 * its own rows. No two bands write one pixel, so the picture does not depend on how they are scheduled.
 */
public final class SpriteBatch {
    private static final int MAX_SPRITES = 4096;

    /** More bands than cores, so that a thread which starts late still gets a share. */
    private static final int BANDS = 8;

    /** About a tenth of a millisecond of painting: several times the cost of waking a thread. */
    private static final int MIN_PIXELS_FOR_BANDS = 100_000;

    /** A plain copy is cheaper to paint than to queue, so it joins the queue only if that is heavier than this for each sprite. */
    private static final int MIN_MEAN_PIXELS = 500;

    private record ClippedSprite(Sprite sprite, Rect clip) {}

    private final BlendTable blend;
    private final BandRunner runner;
    private final IntConsumer paintBand = this::paintBand;
    private final Atan2Cache atan2Cache = new Atan2Cache();
    private final List<ClippedSprite> queue = new ArrayList<>();
    private final Rect visible = new Rect();

    /** Painting a sprite changes it, so each band paints copies, in an object of its own. */
    private final ClippedSprite[] copies = new ClippedSprite[BANDS];

    private ClippedSprite next = newEntry();
    private Bitmap dest = new Bitmap(0, 0);
    private int count;
    private long pixels;
    private boolean blends;

    public SpriteBatch(BlendTable blend, BandRunner runner) {
        this.blend = blend;
        this.runner = runner;
    }

    /** The sprite that the next {@link #add} takes. Place it first. */
    public Sprite sprite() {
        return next.sprite();
    }

    /** Paints {@link #sprite} now or at the next flush. Until then, its graphic and the destination must stay the same. */
    public void add(Bitmap destination, Rect clip) {
        Sprite sprite = next.sprite();
        if (sprite.isPlainCopy() && pixels <= (long) count * MIN_MEAN_PIXELS) {
            flush();
            sprite.paint(destination, clip, blend);
            return;
        }
        dest = destination;
        blends |= sprite.isTranslucent();
        if (!sprite.isPlainCopy() && !visible.set(clip).intersect(sprite.box()).isEmpty()) {
            pixels += (long) visible.width() * visible.height();
        }
        next.clip().set(clip);
        if (count == queue.size()) {
            queue.add(newEntry());
        }
        // The entry is swapped with a spare one, so that a steady frame allocates nothing.
        next = queue.set(count++, next);
        if (count == MAX_SPRITES) {
            flush();
        }
    }

    /** Paints the queued sprites. */
    public void flush() {
        if (pixels >= MIN_PIXELS_FOR_BANDS) {
            if (blends) {
                blend.refresh();
            }
            runner.run(BANDS, paintBand);
        } else {
            for (int i = 0; i < count; i++) {
                queue.get(i).sprite().paint(dest, queue.get(i).clip(), blend);
            }
        }
        count = 0;
        pixels = 0;
        blends = false;
    }

    private void paintBand(int band) {
        if (copies[band] == null) {
            // Allocated by the band's own thread, so that two bands' copies seldom share a cache line.
            copies[band] = newEntry();
        }
        ClippedSprite copy = copies[band];
        int top = dest.height() * band / BANDS;
        int bottom = dest.height() * (band + 1) / BANDS;
        for (int i = 0; i < count; i++) {
            ClippedSprite entry = queue.get(i);
            if (entry.sprite().box().top() < bottom && entry.sprite().box().bottom() > top) {
                copy.clip().set(entry.clip()).intersect(0, top, dest.width(), bottom);
                copy.sprite().placeAs(entry.sprite()).paint(dest, copy.clip(), blend);
            }
        }
    }

    private ClippedSprite newEntry() {
        return new ClippedSprite(new Sprite(atan2Cache), new Rect());
    }
}
