package trece.app.storage.asset;

import trece.vga.Bitmap;
import trece.vga.format.MapFile;

/** A width and a height in pixels, written as {@code 16x24}. */
public record PixelSize(int width, int height) {
    public static PixelSize of(Bitmap bitmap) {
        return new PixelSize(bitmap.width(), bitmap.height());
    }

    public static PixelSize parse(String text) {
        String[] sides = text.split("[xX]", 3);
        if (sides.length != 2) {
            throw new IllegalArgumentException("write WIDTHxHEIGHT, as in 16x24");
        }
        return new PixelSize(
                MetadataValues.toNumber(sides[0], 0, MapFile.MAX_SIDE),
                MetadataValues.toNumber(sides[1], 0, MapFile.MAX_SIDE));
    }

    boolean isEmpty() {
        return width == 0 || height == 0;
    }

    /** The piece of this size whose top left corner is at (x, y). */
    Bitmap cut(Bitmap sheet, int x, int y) {
        Bitmap piece = new Bitmap(width, height);
        for (int row = 0; row < height; row++) {
            System.arraycopy(sheet.pixels(), (y + row) * sheet.width() + x, piece.pixels(), row * width, width);
        }
        return piece;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
