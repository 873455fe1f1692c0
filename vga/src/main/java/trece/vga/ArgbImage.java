package trece.vga;

/** A true-colour image with alpha. */
public interface ArgbImage {
    /** A pixel with less alpha than this is transparent, and any other is opaque. */
    int HALF_ALPHA = 128;

    int width();

    int height();

    /** A pixel as 0xAARRGGBB. */
    int argb(int x, int y);

    /** Transparent pixels become 0, and the others the {@link Palette#nearest} colour. */
    default Bitmap reducedTo(Palette palette, int excluded) {
        Bitmap bitmap = new Bitmap(width(), height());
        byte[] nearestCache = new byte[1 << 18];
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                int argb = argb(x, y);
                if (argb >>> 24 >= HALF_ALPHA) {
                    int red = argb >> 18 & Palette.MAX_CHANNEL;
                    int green = argb >> 10 & Palette.MAX_CHANNEL;
                    int blue = argb >> 2 & Palette.MAX_CHANNEL;
                    int key = red << 12 | green << 6 | blue;
                    if (nearestCache[key] == 0) {
                        nearestCache[key] = (byte) palette.nearest(red, green, blue, excluded);
                    }
                    bitmap.set(x, y, nearestCache[key]);
                }
            }
        }
        return bitmap;
    }
}
