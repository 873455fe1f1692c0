package trece.vm.devices.video.screen;

import java.util.Arrays;
import trece.vga.Bitmap;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Three bitmaps of one size: the background that programs draw on, the back buffer, and the picture last presented. */
public final class ScreenBuffers implements Stateful {
    public static final int DEFAULT_WIDTH = 320;
    public static final int DEFAULT_HEIGHT = 200;
    public static final int MIN_SIDE = 16;
    public static final int MAX_WIDTH = 1920;

    /** A mode's number has three digits for the height. */
    public static final int MAX_HEIGHT = 999;

    private Bitmap background = new Bitmap(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    private Bitmap buffer = new Bitmap(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    private Bitmap shown = new Bitmap(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    private boolean isShownFixed;

    public int width() {
        return buffer.width();
    }

    public int height() {
        return buffer.height();
    }

    public Bitmap background() {
        return background;
    }

    public Bitmap buffer() {
        return buffer;
    }

    public Bitmap shown() {
        return shown;
    }

    /** Makes {@link #reset} leave the shown image as it is. */
    public void fixShown() {
        isShownFixed = true;
    }

    /** Clears the images, at this size. */
    public void reset(int width, int height) {
        background = blank(background, width, height);
        buffer = blank(buffer, width, height);
        shown = isShownFixed ? shown : blank(shown, width, height);
    }

    @Builtin(name = "put_pixel", doc = "Sets the background pixel at (x, y) to a colour.", preservesMemory = true)
    public int putPixel(int x, int y, int colour) {
        background.set(x, y, colour);
        return x;
    }

    @Builtin(
            name = "get_pixel",
            doc = "Returns the background colour at (x, y), or 0 off screen.",
            preservesMemory = true,
            returnsCount = true)
    public int getPixel(int x, int y) {
        return background.get(x, y);
    }

    private static Bitmap blank(Bitmap old, int width, int height) {
        if (old.width() != width || old.height() != height) {
            return new Bitmap(width, height);
        }
        old.fill(0);
        return old;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(width());
        out.putInt(height());
        out.putBytes(background.pixels());
        out.putBytes(buffer.pixels());
        boolean differs = !Arrays.equals(shown.pixels(), buffer.pixels());
        out.putBoolean(differs);
        if (differs) {
            out.putBytes(shown.pixels());
        }
    }

    @Override
    public void load(StateReader in) {
        reset(in.getInt(MIN_SIDE, MAX_WIDTH), in.getInt(MIN_SIDE, MAX_HEIGHT));
        in.getBytes(background.pixels());
        in.getBytes(buffer.pixels());
        if (in.getBoolean()) {
            in.getBytes(shown.pixels());
        } else {
            shown.copyFrom(buffer);
        }
    }
}
