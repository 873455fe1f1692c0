package trece.vm.devices.video.asset;

import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Graphic;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;

/** Limits the memory of all graphics and fonts together. The limit is the same on every machine, for determinism. */
public final class PixelBudget {
    /** In bytes. Loading a state takes about five times as much, and must fit in a heap of 256 MB. */
    public static final int LIMIT = Bitmap.MAX_PIXELS;

    /** The estimated memory cost of a control point. */
    private static final int POINT_BYTES = 32;

    private final FaultHandler faults;
    private long used;

    public PixelBudget(FaultHandler faults) {
        this.faults = faults;
    }

    public static long sizeOf(Graphic graphic) {
        return graphic.pixels().length + (long) POINT_BYTES * graphic.points().size();
    }

    public static long sizeOf(Font font) {
        long bytes = 0;
        for (Glyph glyph : font.glyphs()) {
            bytes += glyph.bitmap().pixels().length;
        }
        return bytes;
    }

    /** Whether {@code bytes} more fit; raises error 100 if not. */
    public boolean hasRoom(long bytes, String purpose) {
        if (used + bytes <= LIMIT) {
            return true;
        }
        faults.raise(
                DivError.NO_MEMORY,
                purpose + " needs " + (bytes >> 10) + " KB, and " + ((LIMIT - used) >> 10) + " KB are left of the "
                        + (LIMIT >> 20) + " MB for graphics and fonts");
        return false;
    }

    /** Adds to the bytes in use; a negative count frees them. */
    public void add(long bytes) {
        used += bytes;
    }
}
