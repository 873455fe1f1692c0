package trece.vm.devices.video.playfield;

import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.SpriteAttributes;
import trece.vm.devices.video.sprite.SpritePainter;

/** What all windows paint with. They are painted one at a time, so they share two lists and a clip rectangle. */
record RenderContext(
        MachineContext context,
        ScreenBuffers screen,
        GraphicStore store,
        SpriteAttributes attributes,
        SpritePainter sprites,
        StableRadixSorter byZ,
        StableRadixSorter byDistance,
        Rect clip) {

    /** The part of a window that is on the screen. */
    Rect visible(Rect area) {
        return clip.set(area).cutTo(screen.buffer());
    }
}
