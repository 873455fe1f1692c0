package trece.vm.devices.video;

import trece.vm.devices.video.palette.Fader;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.host.Picture;

/** The picture that the host displays: the presented pixels with the active palette. */
record DisplayedPicture(ScreenBuffers screen, Fader fader) implements Picture {
    @Override
    public int width() {
        return screen.shown().width();
    }

    @Override
    public int height() {
        return screen.shown().height();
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
