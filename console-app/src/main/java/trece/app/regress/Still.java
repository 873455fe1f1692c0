package trece.app.regress;

import java.util.Arrays;
import trece.vm.host.Picture;

/** A picture that outlasts its frame. */
final class Still implements Picture {
    static final int PALETTE_BYTES = 768;

    private final int width;
    private final int height;
    private final byte[] pixels;
    private final byte[] palette;

    Still(int width, int height, byte[] pixels, byte[] palette) {
        this.width = width;
        this.height = height;
        this.pixels = Arrays.copyOf(pixels, width * height);
        this.palette = Arrays.copyOf(palette, PALETTE_BYTES);
    }

    static Still of(Picture picture) {
        return new Still(picture.width(), picture.height(), picture.pixels(), picture.palette());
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
