package trece.vga.raster;

import java.util.function.IntConsumer;

/** Paints the bands of a picture, which are independent, in any order and on any threads. */
public interface BandRunner {
    /** Calls {@code paintBand} once for each of {@code 0..bands - 1}, and returns when all calls have. */
    void run(int bands, IntConsumer paintBand);
}
