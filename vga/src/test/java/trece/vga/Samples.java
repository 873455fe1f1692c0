package trece.vga;

import java.util.List;
import java.util.Random;

/** Random images for tests. */
public final class Samples {
    private Samples() {}

    /** About a third of its pixels are 0. */
    public static Bitmap bitmap(Random random, int width, int height) {
        Bitmap bitmap = new Bitmap(width, height);
        for (int i = 0; i < width * height; i++) {
            bitmap.pixels()[i] = (byte) (random.nextInt(3) == 0 ? 0 : random.nextInt(256));
        }
        return bitmap;
    }

    /** Its centre may lie outside it. */
    public static Graphic graphic(Random random, int maxSide) {
        Bitmap bitmap = bitmap(random, random.nextInt(1, maxSide + 1), random.nextInt(1, maxSide + 1));
        Point centre = new Point(random.nextInt(maxSide), random.nextInt(maxSide));
        return new Graphic(bitmap, random.nextBoolean() ? List.of() : List.of(centre, Point.UNSET));
    }

    public static Palette palette(Random random) {
        byte[] channels = new byte[Palette.BYTES];
        byte[] editorData = new byte[Palette.EDITOR_BYTES];
        random.nextBytes(channels);
        random.nextBytes(editorData);
        return new Palette(channels, editorData);
    }

    public static Bitmap copyOf(Bitmap bitmap) {
        return new Bitmap(bitmap.width(), bitmap.height(), bitmap.pixels().clone());
    }
}
