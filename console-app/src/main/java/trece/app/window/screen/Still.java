package trece.app.window.screen;

import trece.vga.Palette;
import trece.vm.host.Picture;

/** A copy of a picture that outlives its frame. Taking another of the same size allocates nothing. */
public final class Still implements Picture {
    private final byte[] palette = new byte[Palette.BYTES];
    private int width = 320;
    private int height = 200;
    private byte[] pixels = new byte[width * height];

    public static Still of(Picture picture) {
        Still still = new Still();
        still.take(picture);
        return still;
    }

    void take(Picture picture) {
        width = picture.width();
        height = picture.height();
        if (pixels.length != width * height) {
            pixels = new byte[width * height];
        }
        System.arraycopy(picture.pixels(), 0, pixels, 0, pixels.length);
        System.arraycopy(picture.palette(), 0, palette, 0, palette.length);
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public byte[] pixels() {
        return pixels;
    }

    @Override
    public byte[] palette() {
        return palette;
    }
}
