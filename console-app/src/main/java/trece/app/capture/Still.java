package trece.app.capture;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import trece.vm.host.Picture;

/** A copy of a picture. */
final class Still {
    private static final int PALETTE_BYTES = 768;

    final int width;
    final int height;
    final byte[] pixels;
    final byte[] palette;

    private Still(int width, int height, byte[] pixels, byte[] palette) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.palette = palette;
    }

    static Still of(Picture picture) {
        byte[] pixels = Arrays.copyOf(picture.pixels(), picture.width() * picture.height());
        return new Still(
                picture.width(), picture.height(), pixels, picture.palette().clone());
    }

    static Still read(DataInput in) throws IOException {
        int width = in.readInt();
        int height = in.readInt();
        Still still = new Still(width, height, new byte[width * height], new byte[PALETTE_BYTES]);
        in.readFully(still.pixels);
        in.readFully(still.palette);
        return still;
    }

    void write(DataOutput out) throws IOException {
        out.writeInt(width);
        out.writeInt(height);
        out.write(pixels);
        out.write(palette);
    }

    boolean shows(Picture picture) {
        return picture.width() == width
                && picture.height() == height
                && Arrays.equals(picture.palette(), palette)
                && Arrays.equals(picture.pixels(), 0, pixels.length, pixels, 0, pixels.length);
    }

    boolean isBlank() {
        return Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length);
    }

    /** Fills another size with it, as a monitor does with every video mode. */
    Still stretchedTo(int newWidth, int newHeight) {
        if (newWidth == width && newHeight == height) {
            return this;
        }
        byte[] stretched = new byte[newWidth * newHeight];
        for (int y = 0; y < newHeight; y++) {
            int row = y * height / newHeight * width;
            for (int x = 0; x < newWidth; x++) {
                stretched[y * newWidth + x] = pixels[row + x * width / newWidth];
            }
        }
        return new Still(newWidth, newHeight, stretched, palette);
    }
}
