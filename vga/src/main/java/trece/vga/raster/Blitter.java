package trece.vga.raster;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;

/** Copies bitmaps at their own size. Every clip rectangle lies within its destination. */
public final class Blitter {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int WORD = Long.BYTES;
    private static final long LOW_SEVEN_BITS = 0x7F7F7F7F7F7F7F7FL;

    private Blitter() {}

    /** Copies every pixel, index 0 included, with the top left corner at {@code (x, y)}. */
    public static void copy(Bitmap source, int x, int y, Bitmap dest, Rect clip) {
        int left = Math.max(x, clip.left());
        int right = Math.min(x + source.width(), clip.right());
        int bottom = Math.min(y + source.height(), clip.bottom());
        for (int row = Math.max(y, clip.top()); row < bottom && left < right; row++) {
            int from = (row - y) * source.width() + left - x;
            System.arraycopy(source.pixels(), from, dest.pixels(), row * dest.width() + left, right - left);
        }
    }

    /** Copies the nonzero pixels, mirrored according to the {@link Sprite} flags. */
    public static void overlay(Bitmap source, int x, int y, int flags, Bitmap dest, Rect clip) {
        int left = Math.max(x, clip.left());
        int right = Math.min(x + source.width(), clip.right());
        int top = Math.max(y, clip.top());
        int bottom = Math.min(y + source.height(), clip.bottom());
        if (left >= right || top >= bottom) {
            return;
        }
        boolean mirrored = (flags & Sprite.MIRROR_X) != 0;
        boolean flipped = (flags & Sprite.MIRROR_Y) != 0;
        int column = mirrored ? source.width() - 1 - (left - x) : left - x;
        int from = (flipped ? source.height() - 1 - (top - y) : top - y) * source.width() + column;
        int stride = flipped ? -source.width() : source.width();
        int to = top * dest.width() + left;
        int count = right - left;
        byte[] pixels = source.pixels();
        byte[] target = dest.pixels();
        // When a bitmap is painted on itself, each write must be visible to the next read, so go pixel by pixel.
        boolean distinct = pixels != target;
        boolean narrow = distinct && count <= WORD && !mirrored;
        boolean wide = distinct && count >= WORD;
        long narrowMask = -1L >>> (Long.SIZE - Byte.SIZE * count);
        // A narrow row is stored as a whole word. That must not reach the rows below the clip, which another thread may
        // own.
        int lastWord = clip.bottom() * dest.width() - WORD;
        for (int row = top; row < bottom; row++, from += stride, to += dest.width()) {
            if (narrow && from <= pixels.length - WORD && to <= lastWord) {
                overlayWord((long) WORDS.get(pixels, from) & narrowMask, target, to);
            } else if (!wide) {
                overlayPixels(pixels, from, mirrored ? -1 : 1, target, to, count);
            } else if (mirrored) {
                overlayWordsBackwards(pixels, from - (WORD - 1), target, to, count);
            } else {
                overlayWords(pixels, from, target, to, count);
            }
        }
    }

    /**
     * Paints the first {@code length} characters of a string, with the top left corner of the line at {@code (x, y)}.
     */
    public static void write(Font font, byte[] text, int length, int x, int y, Bitmap dest, Rect clip) {
        int cursorX = x;
        for (int i = 0; i < length && cursorX < clip.right(); i++) {
            Glyph glyph = font.glyph(text[i]);
            overlay(glyph.bitmap(), cursorX, y + glyph.yOffset(), 0, dest, clip);
            cursorX += font.advance(text[i]);
        }
    }

    private static void overlayPixels(byte[] source, int from, int step, byte[] dest, int to, int count) {
        for (int i = 0; i < count; i++) {
            byte pixel = source[from + i * step];
            if (pixel != 0) {
                dest[to + i] = pixel;
            }
        }
    }

    /** Overlays eight pixels at a time. The last word may overlap the previous one, which is harmless. */
    private static void overlayWords(byte[] source, int from, byte[] dest, int to, int count) {
        int last = count - WORD;
        for (int i = 0; i < last; i += WORD) {
            overlayWord((long) WORDS.get(source, from + i), dest, to + i);
        }
        overlayWord((long) WORDS.get(source, from + last), dest, to + last);
    }

    private static void overlayWordsBackwards(byte[] source, int from, byte[] dest, int to, int count) {
        int last = count - WORD;
        for (int i = 0; i < last; i += WORD) {
            overlayWord(Long.reverseBytes((long) WORDS.get(source, from - i)), dest, to + i);
        }
        overlayWord(Long.reverseBytes((long) WORDS.get(source, from - last)), dest, to + last);
    }

    /** Stores the nonzero bytes of eight packed pixels; the first pixel is in the low byte. */
    static void overlayWord(long pixels, byte[] dest, int to) {
        // Adding 0x7F to a byte's low bits carries into its top bit unless they are all 0.
        long clearBits = ~(((pixels & LOW_SEVEN_BITS) + LOW_SEVEN_BITS) | pixels | LOW_SEVEN_BITS);
        long clearBytes = (clearBits >>> 7) * 0xFF;
        WORDS.set(dest, to, ((long) WORDS.get(dest, to) & clearBytes) | pixels);
    }
}
