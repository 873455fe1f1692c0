package trece.vga.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.Samples;
import trece.vga.SystemAssets;

class SpriteBatchTest {
    private final BlendTable blend = new BlendTable();
    private final SpriteBatch batch = new SpriteBatch(blend, (bands, paintBand) -> {
        this.bandedFlushes++;
        IntStream.range(0, bands).parallel().forEach(paintBand);
    });

    private int bandedFlushes;

    SpriteBatchTest() {
        blend.install(SystemAssets.palette());
    }

    @AfterProperty
    void bothWaysOfFlushingWereTried() {
        assertThat(bandedFlushes).isBetween(50, 250);
    }

    @Property(seed = "13", tries = 300)
    void paintsWhatPaintingEachSpriteInTurnDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Bitmap expected = Samples.bitmap(random, random.nextInt(16, 200), random.nextInt(16, 150));
        Bitmap actual = Samples.copyOf(expected);
        Sprite single = new Sprite();
        for (int left = random.nextInt(1, 200); left > 0; left--) {
            Graphic graphic = Samples.graphic(random, 30);
            boolean huge = random.nextInt(50) == 0;
            int x = huge ? random.nextInt(-70_000, 70_000) : random.nextInt(-5, 55);
            int y = random.nextInt(-5, 45);
            int angle = random.nextInt(3) == 0 ? 0 : random.nextInt(360_000);
            int size = random.nextInt(40) == 0 ? 100 : random.nextInt(-20, huge ? 200_000 : 900);
            int flags = random.nextInt(8);
            Rect clip = new Rect().setToBounds(actual);
            if (random.nextInt(4) == 0) {
                clip.intersect(random.nextInt(45), random.nextInt(30), 60, 60);
            }
            single.place(graphic, x, y, angle, size, flags).paint(expected, clip, blend);
            batch.sprite().place(graphic, x, y, angle, size, flags);
            batch.add(actual, clip);
        }
        batch.flush();

        assertThat(actual.pixels()).isEqualTo(expected.pixels());
    }
}
