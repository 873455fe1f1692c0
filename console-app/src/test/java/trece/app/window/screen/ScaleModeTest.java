package trece.app.window.screen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.app.capture.FrameCopy;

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
    void scalingRepeatsPixelsAndMixesNone() {
        FrameCopy picture = new FrameCopy(320, 200, new byte[320 * 200], new byte[768]);
        picture.palette()[3] = 63;
        picture.pixels()[320 + 1] = 1;
        PixelScaler scaler = new PixelScaler(960, 600);

        scaler.draw(picture);

        for (int y = 0; y < 9; y++) {
            for (int x = 0; x < 9; x++) {
                assertThat(scaler.argb()[y * 960 + x]).isEqualTo(x / 3 == 1 && y / 3 == 1 ? 0xFFFF0000 : 0xFF000000);
            }
        }
    }
}
