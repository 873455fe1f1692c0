package trece.vga.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Samples;

class ScrollPlaneTest {
    @Property(seed = "13", tries = 300)
    void aMoveKeepsVisiblePixelsAndReadsOnlyExposedStrips(@ForAll long seed) {
        Random random = new Random(seed);
        Graphic map = Samples.graphic(random, 60);
        ScrollPlane plane = new ScrollPlane(map, 20, 12, random.nextInt(4));
        plane.reloadAt(random.nextInt(-99, 99), random.nextInt(-99, 99));
        for (int step = 0; step < 10; step++) {
            Bitmap old = Samples.copyOf(plane.picture());
            int oldX = plane.x();
            int oldY = plane.y();
            random.nextBytes(map.pixels());

            boolean reloaded = plane.move(random.nextInt(-12, 13), random.nextInt(-7, 8));

            int dx = plane.x() - oldX;
            int dy = plane.y() - oldY;
            assertThat(reloaded).isEqualTo(Math.abs(dx) > 10 || Math.abs(dy) > 6);
            Bitmap expected = new Bitmap(20, 12);
            for (int j = 0; j < 12; j++) {
                for (int i = 0; i < 20; i++) {
                    int fresh = map.get(
                            Math.floorMod(plane.x() + i, map.width()), Math.floorMod(plane.y() + j, map.height()));
                    expected.set(i, j, !reloaded && old.contains(i + dx, j + dy) ? old.get(i + dx, j + dy) : fresh);
                }
            }
            assertThat(plane.picture().pixels()).isEqualTo(expected.pixels());
        }
    }
}
