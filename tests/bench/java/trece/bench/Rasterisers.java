package trece.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.raster.Blitter;
import trece.vga.raster.Ground;
import trece.vga.raster.Rect;
import trece.vga.raster.ScrollPlane;
import trece.vga.raster.Sprite;

/** Each rasteriser alone, at 320x200. Run with {@code mvn -q -Dquick -DskipTests -Pjmh test}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class Rasterisers {
    private final Bitmap screen = new Bitmap(320, 200);
    private final Rect clip = new Rect().cover(screen);
    private final Palette palette = SystemAssets.palette();
    private final BlendTable blend = new BlendTable();
    private final Sprite sprite = new Sprite();
    private final Graphic ball = disc(48);
    private final Ground ground = new Ground(disc(256), disc(64));
    private final ScrollPlane plane = new ScrollPlane(disc(512), 320, 200, ScrollPlane.WRAP_X | ScrollPlane.WRAP_Y);

    /** Changes with every call, so that the branch predictor cannot learn one picture. */
    private int turn;

    public Rasterisers() {
        blend.install(palette);
    }

    @Benchmark
    public void plainSprite() {
        sprite.place(ball, 100 + turn++ % 99, 100, 0, 100, 0).paint(screen, clip, blend);
    }

    @Benchmark
    public void scaledSprite() {
        sprite.place(ball, 160, 100, 0, 51 + turn++ % 99, 0).paint(screen, clip, blend);
    }

    @Benchmark
    public void rotatedSprite() {
        sprite.place(ball, 160, 100, 1 + turn++ % 360 * 1000, 100, 0).paint(screen, clip, blend);
    }

    @Benchmark
    public void rotatedTranslucentSprite() {
        sprite.place(ball, 160, 100, 1 + turn++ % 360 * 1000, 100, Sprite.TRANSLUCENT)
                .paint(screen, clip, blend);
    }

    @Benchmark
    public void frontScrollPlane() {
        plane.move(2, 1);
        Blitter.overlay(plane.picture(), 0, 0, 0, screen, clip);
    }

    @Benchmark
    public void mode7Ground() {
        ground.lookFrom(128 << 16, 128 << 16, turn++ * 17 % Ground.TURN, 32, 256);
        ground.paint(screen, clip, 20, 0);
    }

    @Benchmark
    public byte[] blendTable() {
        blend.install(palette);
        return blend.entries();
    }

    private static Graphic disc(int side) {
        Bitmap bitmap = new Bitmap(side, side);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                bitmap.set(x, y, Math.hypot(2 * x + 1 - side, 2 * y + 1 - side) < side ? 16 + (x ^ y) % 16 : 0);
            }
        }
        return new Graphic(bitmap, List.of());
    }
}
