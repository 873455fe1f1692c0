package trece.vga.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Samples;

class Mode7PlaneTest {
    private static final int OUTSIDE = 77;

    @Property(seed = "13", tries = 400)
    void matchesAPerPixelReference(@ForAll long seed) {
        Random random = new Random(seed);
        Graphic map = Samples.graphic(random, 90);
        Graphic tile = random.nextBoolean() ? null : new Graphic(Samples.bitmap(random, 16, 4), List.of());
        boolean wild = random.nextInt(4) == 0;
        int eyeX = wild ? random.nextInt() : random.nextInt(-20 << 16, 110 << 16);
        int eyeY = wild ? random.nextInt() : random.nextInt(-20 << 16, 110 << 16);
        int height = wild ? random.nextInt() : random.nextInt(-60, 60);
        int direction = random.nextInt(8) * 512 + random.nextInt(2) * random.nextInt(512);
        int horizon = random.nextInt(-5, 40);
        int focus = random.nextInt(80);
        Bitmap dest = new Bitmap(50, 30);
        Mode7Plane plane = new Mode7Plane(map, tile);

        plane.setCamera(eyeX, eyeY, direction, height, focus);
        plane.paint(dest, new Rect().set(3, 2, 60, 40), horizon, OUTSIDE);

        Bitmap expected = new Bitmap(50, 30);
        for (int j = 0; j < 38; j++) {
            int q = j + 1 - horizon;
            for (int i = 0; i < 57 && (long) q * height > 0; i++) {
                int s = (int) (((long) sine(direction) * (height * 16384 / q)) >> 24);
                int c = (int) (((long) sine(direction + 1024) * (height * 16384 / q)) >> 24);
                int u = (eyeX + focus * c + (i - 57 / 2) * s) >> 16;
                int v = (eyeY - focus * s + (i - 57 / 2) * c) >> 16;
                int beyond = tile == null ? OUTSIDE : tile.get(u & 15, v & 3);
                expected.set(3 + i, 2 + j, map.contains(u, v) ? map.get(u, v) : beyond);
            }
        }
        assertThat(dest.pixels()).isEqualTo(expected.pixels());
    }

    private static int sine(int k) {
        if (k >= 2048) {
            return -sine(k - 2048);
        }
        if (k > 1024) {
            return sine(2048 - k);
        }
        return k == 1024 ? 1 << 24 : (int) (StrictMath.sin(k * 1131.0 / 737280) * (1 << 24));
    }
}
