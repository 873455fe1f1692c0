package trece.app.capture;

import trece.vga.Palette;
import trece.vm.host.Picture;

/** A copy of a picture. Its arrays are exactly as long as their contents. */
public final class FrameCopy implements Picture {
    private final byte[] palette = new byte[Palette.BYTES];
    private int width;
    private int height;
    private byte[] pixels = new byte[0];

    public FrameCopy(int width, int height, byte[] pixels, byte[] palette) {
        copy(width, height, pixels, palette);
    }

    public static FrameCopy of(Picture picture) {
        return new FrameCopy(picture.width(), picture.height(), picture.pixels(), picture.palette());
    }

    /** Overwrites this with another picture. Nothing is allocated if the size is the same. */
    public void copyFrom(Picture picture) {
        copy(picture.width(), picture.height(), picture.pixels(), picture.palette());
    }

    private void copy(int newWidth, int newHeight, byte[] newPixels, byte[] newPalette) {
        width = newWidth;
        height = newHeight;
        if (pixels.length != width * height) {
            pixels = new byte[width * height];
        }
        System.arraycopy(newPixels, 0, pixels, 0, pixels.length);
        System.arraycopy(newPalette, 0, palette, 0, palette.length);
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
