package trece.app.window.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScaleModeTest {
    @Test
    void wholePixelsLeaveABorderRatherThanStretch() {
        assertThat(ScaleMode.INTEGER.fit(320, 200, 1920, 1080)).isEqualTo(new Viewport(160, 40, 1600, 1000));
    }

    @Test
    void aWindowSmallerThanThePictureStillShowsAllOfIt() {
        assertThat(ScaleMode.INTEGER.fit(640, 480, 400, 240)).isEqualTo(new Viewport(40, 0, 320, 240));
    }

    @Test
    void theTallModeHasWidePixels() {
        assertThat(ScaleMode.INTEGER.fit(320, 400, 1280, 800)).isEqualTo(new Viewport(0, 0, 1280, 800));
    }

    @Test
    void aVgaMonitorShowsEveryModeAtFourByThree() {
        assertThat(ScaleMode.VGA.fit(320, 200, 1920, 1080)).isEqualTo(new Viewport(240, 0, 1440, 1080));
        assertThat(ScaleMode.VGA.fit(360, 360, 1920, 1080)).isEqualTo(new Viewport(240, 0, 1440, 1080));
    }

    @Test
    void fittingFillsALaptopsScreenInProportion() {
        assertThat(ScaleMode.FIT.fit(640, 480, 1366, 768)).isEqualTo(new Viewport(171, 0, 1024, 768));
    }
}
