package trece.vga;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaletteTest {
    @Test
    void wideningTakesSixBitsToTheWholeRangeOfEight() {
        Palette palette = new Palette();
        palette.set(7, 63, 32, 0);
        assertThat(Palette.argb(palette.channels(), 7)).isEqualTo(0xFFFF8200);
    }

    @Test
    void theNearestColourIsNeverTransparentOrExcludedAndTheLowestWinsATie() {
        Palette black = new Palette();
        assertThat(black.nearest(0, 0, 0, 1)).isEqualTo(2);
    }

    @Test
    void aFingerprintSeesOnlyTheLast31Channels() {
        Palette palette = new Palette();
        palette.channels()[Palette.BYTES - 32] = 1;
        assertThat(palette.fingerprint()).isZero();
        palette.channels()[Palette.BYTES - 31] = 1;
        assertThat(palette.fingerprint()).isEqualTo(Integer.MIN_VALUE);
    }

    @Test
    void theBlendTableIsOfThePaletteAsInstalledEvenIfThatIsEditedBeforeFirstUse() {
        Palette greys = new Palette();
        for (int i = 0; i < 64; i++) {
            greys.set(i, i, i, i);
        }
        BlendTable blend = new BlendTable();
        blend.install(greys);
        greys.set(30, 63, 0, 0);
        assertThat(blend.entries()[20 << 8 | 40]).isEqualTo((byte) 30);
        assertThat(blend.entries()[40]).as("index 0 is transparent").isEqualTo((byte) 40);
        assertThat(blend.entries()[40 << 8]).as("but black beneath").isEqualTo((byte) 20);
    }
}
