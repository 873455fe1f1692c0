package trece.vga.raster;

import java.util.Arrays;
import java.util.List;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Palette;

/** Draws lines, rectangles and ellipses in one colour and opacity. Corners are given in any order, and included. */
public final class Pen {
    public static final int OPAQUE = 15;

    /**
     * The operand letters of a blend chain: p is the existing pixel, k the pen's colour, and a to d earlier results.
     */
    private static final String OPERANDS = "pkabcd";

    /**
     * DIV builds each opacity below 15 from up to four 50% blends. Each pair of letters names the operands of one
     * blend, whose result becomes a, b, c or d in turn.
     */
    private static final List<String> BLEND_CHAINS = List.of(
            "pk pa pb pc",
            "pk pa pb",
            "pk pa pb cb",
            "pk pa",
            "pk pa ba cb",
            "pk pa ba",
            "pk pa ba ca",
            "pk",
            "pk ka ba ca",
            "pk ka ba",
            "pk ka ba cb",
            "pk ka",
            "pk ka kb cb",
            "pk ka kb",
            "pk ka kb kc");

    private final Rect clip = new Rect();
    private final Ellipse ellipse = new Ellipse();
    private final int[] operands = new int[OPERANDS.length()];

    /** Caches the result of {@link #mix} for each existing pixel value; -1 if it has not been computed. */
    private final int[] mixes = new int[Palette.COLOURS];

    private final BlendTable blend;
    private Bitmap dest = new Bitmap(0, 0);
    private int colour;
    private int opacity;

    public Pen(BlendTable blend) {
        this.blend = blend;
    }

    /** Sets the target, clip rectangle, colour and opacity for the shapes that follow. */
    public void configure(Bitmap dest, Rect clip, int colour, int opacity) {
        this.dest = dest;
        this.clip.set(clip).intersect(dest);
        this.colour = colour;
        this.opacity = opacity;
        if (opacity != OPAQUE) {
            Arrays.fill(mixes, -1);
        }
    }

    public void line(int x0, int y0, int x1, int y1) {
        long width = Math.abs((long) x1 - x0);
        long height = Math.abs((long) y1 - y0);
        boolean horizontal = width >= height;
        long longer = Math.max(width, height);
        long shorter = Math.min(width, height);
        int first = horizontal ? Math.max(Math.min(x0, x1), clip.left()) : Math.max(Math.min(y0, y1), clip.top());
        int last = horizontal
                ? Math.min(Math.max(x0, x1), clip.right() - 1)
                : Math.min(Math.max(y0, y1), clip.bottom() - 1);
        for (int at = first; at <= last; at++) {
            long along = Math.abs((long) at - (horizontal ? x0 : y0));
            int minorOffset = longer == 0 ? 0 : (int) ((2 * shorter * along + longer - 1) / (2 * longer));
            if (horizontal) {
                plot(at, y1 < y0 ? y0 - minorOffset : y0 + minorOffset);
            } else {
                plot(x1 < x0 ? x0 - minorOffset : x0 + minorOffset, at);
            }
        }
    }

    /** A box one pixel high or wide has its pixels plotted twice, which shows if the pen is not opaque. */
    public void rectangle(int x0, int y0, int x1, int y1) {
        run(Math.min(x0, x1), Math.max(x0, x1), y0);
        run(Math.min(x0, x1), Math.max(x0, x1), y1);
        int end = Math.min(Math.max(y0, y1), clip.bottom());
        for (long y = Math.max(Math.min(y0, y1) + 1L, clip.top()); y < end; y++) {
            plot(x0, (int) y);
            plot(x1, (int) y);
        }
    }

    public void filledRectangle(int x0, int y0, int x1, int y1) {
        int last = Math.min(Math.max(y0, y1), clip.bottom() - 1);
        for (int y = Math.max(Math.min(y0, y1), clip.top()); y <= last; y++) {
            run(Math.min(x0, x1), Math.max(x0, x1), y);
        }
    }

    public void ellipse(int x0, int y0, int x1, int y1, boolean filled) {
        ellipse.draw(this, Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1), filled);
    }

    void plot(int x, int y) {
        run(x, x, y);
    }

    /** Plots the columns {@code left..right} of a row. */
    void run(int left, int right, int y) {
        int first = Math.max(left, clip.left());
        int last = Math.min(right, clip.right() - 1);
        if (first > last || y < clip.top() || y >= clip.bottom()) {
            return;
        }
        byte[] pixels = dest.pixels();
        int row = y * dest.width();
        if (opacity == OPAQUE) {
            Arrays.fill(pixels, row + first, row + last + 1, (byte) colour);
            return;
        }
        for (int at = row + first; at <= row + last; at++) {
            int existing = pixels[at] & 0xFF;
            if (mixes[existing] < 0) {
                mixes[existing] = mix(existing);
            }
            pixels[at] = (byte) mixes[existing];
        }
    }

    /**
     * Runs the blend chain. Returns the last result that differs from the existing pixel, or the pen's colour if none
     * does.
     */
    private int mix(int existing) {
        byte[] table = blend.entries();
        String chain = BLEND_CHAINS.get(opacity);
        operands[0] = existing;
        operands[1] = colour;
        int result = colour;
        for (int at = 0, next = 2; at < chain.length(); at += "pk ".length(), next++) {
            operands[next] = table[operand(chain.charAt(at)) << 8 | operand(chain.charAt(at + 1))] & 0xFF;
            result = operands[next] != existing ? operands[next] : result;
        }
        return result;
    }

    private int operand(char name) {
        return operands[OPERANDS.indexOf(name)];
    }
}
