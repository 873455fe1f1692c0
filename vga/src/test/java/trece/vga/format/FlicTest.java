package trece.vga.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FlicTest {
    private static final int[] COLOURS = {4, 1, 0, 2, 1, 255, 128, 0};
    private static final int[] RUNS = {15, 1, 4, 7, 2, -2, 1, 2, 2, 3};
    private static final int[] DELTA_BYTES = {12, 1, 0, 1, 0, 1, 1, -2, 9};

    /** Skips a row, sets the last pixel of the next, and copies one pair into it. */
    private static final int[] DELTA_PAIRS = {7, 1, 0, 0xFF, 0xFF, 8, 0x80, 1, 0, 0, 1, 5, 6};

    @Test
    void deltaChunksApplyToThePreviousPicture() throws FormatException {
        assertThat(play(SampleFiles.flic(RUNS)).picture().pixels()).containsExactly(7, 7, 7, 7, 1, 2, 3, 3);
        assertThat(play(SampleFiles.flic(RUNS, DELTA_BYTES)).picture().pixels())
                .containsExactly(7, 7, 7, 7, 1, 9, 9, 3);
        assertThat(play(SampleFiles.flic(RUNS, DELTA_PAIRS)).picture().pixels())
                .containsExactly(7, 7, 7, 7, 5, 6, 3, 8);
    }

    @Test
    void eightBitColoursAreNarrowed() throws FormatException {
        assertThat(play(SampleFiles.flic(COLOURS)).palette().channels()).startsWith(0, 0, 0, 0, 0, 0, 63, 32, 0);
    }

    @Test
    void aTruncatedRecordIsDecodedAsFarAsItGoes() throws FormatException {
        byte[] file = SampleFiles.flic(RUNS);
        assertThat(play(Arrays.copyOf(file, file.length - 3)).picture().pixels())
                .containsExactly(7, 7, 7, 7, 1, 0, 0, 0);
    }

    @Property(seed = "13", tries = 500)
    void aDamagedFileIsPlayedOrRefusedWithACause(@ForAll long seed) {
        byte[] file = SampleFiles.damage(SampleFiles.flic(COLOURS, RUNS, DELTA_BYTES, DELTA_PAIRS), new Random(seed));
        try {
            int next = Flic.open(file).decode(Flic.HEADER_BYTES, (flic, hadColours) -> {});
            assertThat(next).isBetween(Flic.HEADER_BYTES, file.length);
        } catch (FormatException e) {
            assertThat(e).hasMessageStartingWith("it");
        }
    }

    private static Flic play(byte[] file) throws FormatException {
        Flic flic = Flic.open(file);
        flic.decode(Flic.HEADER_BYTES, (played, hadColours) -> {});
        return flic;
    }
}
