package trece.vga.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.Point;
import trece.vga.Samples;
import trece.vga.SystemAssets;

class SpriteTest {
    private static final int[] EXTREMES = {
        Integer.MIN_VALUE, -65_536, -32_768, -1, 0, 1, 30, 100, 32_767, 65_566, 1 << 24, Integer.MAX_VALUE
    };

    private final BlendTable blend = new BlendTable();
    private final Sprite sprite = new Sprite();

    SpriteTest() {
        blend.install(SystemAssets.palette());
    }

    @Property(seed = "13", tries = 3000)
    void matchesTheReferenceImplementation(@ForAll long seed) {
        Random random = new Random(seed);
        ReferenceSprite model = anySprite(random);
        boolean ontoItself = random.nextInt(8) == 0;
        Bitmap dest = ontoItself ? model.graphic() : Samples.bitmap(random, 64, 48);
        Rect clip =
                new Rect().set(random.nextInt(9), random.nextInt(9), 70 - random.nextInt(20), 54 - random.nextInt(20));
        clip.intersect(dest);
        Bitmap before = Samples.copyOf(dest);
        model.paint((x, y, pixel) -> {
            if (pixel != 0 && clip.isWithin(0, x, y)) {
                dest.set(x, y, (model.flags() & 4) != 0 ? blend.entries()[pixel << 8 | dest.get(x, y)] : pixel);
            }
        });
        byte[] expected = dest.pixels().clone();
        dest.copyFrom(before);

        place(model).paint(dest, clip, blend);

        assertThat(dest.pixels()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"1024, 2048", "1025, 2048", "16, 2049", "32767, 64", "32767, 65"})
    void paintsTheLastPixelsOnBothSidesOfThePackedSizeLimit(int width, int height) {
        Bitmap bitmap = Samples.bitmap(new Random(13), width, height);
        Graphic graphic = new Graphic(bitmap, List.of(new Point(width - 1, height - 1)));
        ReferenceSprite model = new ReferenceSprite(graphic, 60, 40, 0, 200, 0);
        Bitmap expected = new Bitmap(64, 48);
        model.paint(expected::set);
        Bitmap dest = new Bitmap(64, 48);

        place(model).paint(dest, new Rect().setToBounds(dest), blend);

        assertThat(dest.pixels()).isEqualTo(expected.pixels()).isNotEqualTo(new byte[64 * 48]);
    }

    @Property(seed = "13", tries = 300)
    void isSolidExactlyWhereItPaintsInAnyQueryOrder(@ForAll long seed) {
        ReferenceSprite model = anySprite(new Random(seed));
        Bitmap expected = new Bitmap(64, 48);
        model.paint((x, y, pixel) -> expected.set(x, y, Integer.signum(pixel)));
        Bitmap solid = new Bitmap(64, 48);
        place(model);
        for (int x = 0; x < solid.width(); x++) {
            for (int y = 0; y < solid.height(); y++) {
                solid.set(x, y, sprite.isSolidAt(x, y, null) ? 1 : 0);
            }
        }
        assertThat(solid.pixels()).isEqualTo(expected.pixels());
    }

    @Property(seed = "13", tries = 3000)
    void staysInItsClipWhateverItsValues(@ForAll long seed) {
        Random random = new Random(seed);
        int side = new int[] {0, 1, 20, 32_767, 32_768, 65_535}[random.nextInt(6)];
        Bitmap bitmap = random.nextBoolean() ? new Bitmap(side, 2) : new Bitmap(2, side);
        bitmap.fill(1);
        Graphic graphic = new Graphic(bitmap, List.of(new Point((short) extreme(random), (short) extreme(random))));
        Bitmap dest = new Bitmap(64, 48);
        Rect clip = new Rect().set(1, 1, 63, 47);

        sprite.place(graphic, extreme(random), extreme(random), extreme(random), extreme(random), random.nextInt())
                .paint(dest, clip, blend);

        Blitter.copy(new Bitmap(64, 48), 0, 0, dest, clip);
        assertThat(dest.pixels()).isEqualTo(new byte[64 * 48]);
    }

    @Property(seed = "13", tries = 300)
    void trigMatchesStrictMathEvenNextToIntegers(@ForAll int length) {
        for (int angle = -360_000; angle <= 360_000; angle += 15_000) {
            double radians = Math.toRadians(angle / 1000.0);
            assertThat(Trig.sinTimes(radians, length)).isEqualTo((int) (StrictMath.sin(radians) * length));
            assertThat(Trig.cosTimes(radians, length)).isEqualTo((int) (StrictMath.cos(radians) * length));
        }
    }

    private Sprite place(ReferenceSprite model) {
        return sprite.place(model.graphic(), model.x(), model.y(), model.angle(), model.size(), model.flags());
    }

    private static ReferenceSprite anySprite(Random random) {
        int[] angles = {0, 0, 90_000 * random.nextInt(-4, 5), random.nextInt(-720_000, 720_000)};
        return new ReferenceSprite(
                Samples.graphic(random, 30),
                random.nextInt(-5, 70),
                random.nextInt(-5, 55),
                angles[random.nextInt(angles.length)],
                random.nextBoolean() ? 100 : random.nextInt(-50, 300),
                random.nextInt(8));
    }

    private static int extreme(Random random) {
        return EXTREMES[random.nextInt(EXTREMES.length)];
    }
}
