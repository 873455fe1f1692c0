package trece.vm.video.window;

import trece.vga.raster.Rect;
import trece.vm.bus.Bus;
import trece.vm.process.Ranking;
import trece.vm.video.graphic.GraphicStore;
import trece.vm.video.screen.Screen;
import trece.vm.video.sprite.Looks;
import trece.vm.video.sprite.SpritePainter;

/** What all windows paint with. They are painted one at a time, so they share two lists and a clip rectangle. */
record Stage(
        Bus bus,
        Screen screen,
        GraphicStore store,
        Looks looks,
        SpritePainter sprites,
        Ranking byZ,
        Ranking byDistance,
        Rect clip) {

    /** The part of a window that is on the screen. */
    Rect visible(Rect area) {
        return clip.set(area).cutTo(screen.buffer());
    }
}
