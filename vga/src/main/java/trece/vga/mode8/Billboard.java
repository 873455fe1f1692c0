package trece.vga.mode8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the renderer needs of a body: a sprite that always faces the viewer, and a place to see the world from. */
public class Billboard {
    public static final int WINDOWS = 10;

    /** Fixed point, and y grows up the map. */
    public int x;

    public int y;

    /** The height of the sprite's foot, in fixed point. On stairs it runs ahead of the height that the body stands at. */
    public int lift;

    /** In steps of {@link StepAngles}. */
    public int heading;

    public boolean translucent;

    private final @Nullable Mode8Image[] sprites = new Mode8Image[WINDOWS];
    private final boolean[] mirrored = new boolean[WINDOWS];

    private @Nullable Sector sector;
    private @Nullable Billboard previous;
    private @Nullable Billboard next;

    /** Null if it is not in the world. */
    public final @Nullable Sector sector() {
        return sector;
    }

    /** The next one in its sector's list. */
    public final @Nullable Billboard next() {
        return next;
    }

    /** Moves to the head of a sector's list, even if it is in that sector already. The order breaks ties in depth. */
    public final void join(Sector target) {
        leaveSector();
        sector = target;
        next = target.firstBillboard;
        if (next != null) {
            next.previous = this;
        }
        target.firstBillboard = this;
    }

    public final void leaveSector() {
        if (previous != null) {
            previous.next = next;
        } else if (sector != null) {
            sector.firstBillboard = next;
        }
        if (next != null) {
            next.previous = previous;
        }
        sector = null;
        previous = null;
        next = null;
    }

    public final void clearSprites() {
        Arrays.fill(sprites, null);
    }

    public final void setSprite(int window, @Nullable Mode8Image image, boolean mirror) {
        sprites[window] = image;
        mirrored[window] = mirror;
    }

    final @Nullable Mode8Image sprite(int window) {
        return sprites[window];
    }

    final boolean isMirrored(int window) {
        return mirrored[window];
    }
}
