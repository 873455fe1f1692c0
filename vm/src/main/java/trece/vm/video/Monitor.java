package trece.vm.video;

import trece.vm.host.Picture;
import trece.vm.video.palette.Fader;
import trece.vm.video.screen.Screen;

/** What is shown: the presented pixels under the active palette. */
record Monitor(Screen screen, Fader fader) implements Picture {
    @Override
    public int width() {
        return screen.width();
    }

    @Override
    public int height() {
        return screen.height();
    }

    @Override
    public byte[] pixels() {
        return screen.shown().pixels();
    }

    @Override
    public byte[] palette() {
        return fader.activePalette();
    }
}
