package trece.app.window.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.capture.FrameCopy;
import trece.vga.Palette;

class PixelScalerTest {
    private final FrameCopy picture = new FrameCopy(320, 200, new byte[320 * 200], new byte[768]);

    PixelScalerTest() {
        Arrays.fill(picture.palette(), 3, 6, (byte) 63);
    }

    @Test
    void aWholeMultipleRepeatsPixelsAndMixesNone() {
        picture.pixels()[320 + 1] = 1;
        int[] argb = draw(960, 600, DisplayFilter.NONE);
        for (int y = 0; y < 9; y++) {
            for (int x = 0; x < 9; x++) {
                assertThat(argb[y * 960 + x]).isEqualTo(x / 3 == 1 && y / 3 == 1 ? 0xFFFFFFFF : 0xFF000000);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 512, 777, 1229})
    void atAnySizeEveryLineIsEquallyWideAndBlursOnlyAtItsEdges(int width) {
        IntStream.range(0, 80).forEach(i -> picture.pixels()[4 * i + 1] = 1);
        int[] row = Arrays.copyOf(draw(width, 200, DisplayFilter.NONE), width);
        for (int line = 0; line < 80; line++) {
            int[] levels = IntStream.range(line * width / 80, (line + 1) * width / 80)
                    .map(x -> row[x] & 0xFF)
                    .toArray();
            assertThat(IntStream.of(levels).sum() / 255.0).isCloseTo(width / 320.0, within(0.02));
            assertThat(IntStream.of(levels).filter(level -> level % 255 != 0).count())
                    .isLessThanOrEqualTo(2);
        }
    }

    /** A row of the picture that a filter darkened more than its neighbours would take strokes out of small text. */
    @ParameterizedTest
    @CsvSource({"SCAN_LINES, 200", "SCAN_LINES, 320", "SCAN_LINES, 600", "SCAN_LINES, 768", "CRT, 400", "CRT, 1080"})
    void aFilterShowsLinesAndKeepsEveryRowBright(DisplayFilter filter, int height) {
        Arrays.fill(picture.pixels(), (byte) 1);
        int[] argb = draw(320, height, filter);
        int[] reds =
                IntStream.range(0, height).map(y -> argb[y * 320] >> 16 & 0xFF).toArray();
        assertThat(IntStream.of(reds).min().orElseThrow()).isLessThan(210);
        for (int row = 0; row < 200; row++) {
            assertThat(Arrays.stream(reds, row * height / 200, (row + 1) * height / 200)
                            .max()
                            .orElseThrow())
                    .isGreaterThan(185);
        }
    }

    @Test
    void aGifFrameIsWhatTheWindowShowsToSixBits() {
        Arrays.fill(picture.pixels(), 0, 320 * 100 + 7, (byte) 1);
        int[] shown = draw(777, 486, DisplayFilter.CRT);
        FrameCopy frame = new GifFrameScaler(new OutputSizeAndFilter(777, 486, DisplayFilter.CRT)).apply(picture);
        assertThat(IntStream.range(0, shown.length)
                        .filter(i ->
                                ((Palette.argb(frame.palette(), frame.pixels()[i] & 0xFF) ^ shown[i]) & 0xFCFCFC) != 0))
                .isEmpty();
    }

    private int[] draw(int width, int height, DisplayFilter filter) {
        PixelScaler scaler = new PixelScaler(new OutputSizeAndFilter(width, height, filter));
        scaler.draw(picture);
        return scaler.argb();
    }
}
