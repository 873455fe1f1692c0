package trece.vm.devices.video.playfield;

import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.SpriteAttributes;
import trece.vm.devices.video.sprite.SpritePainter;

/**
 * What playfields need for painting. They are painted one at a time, so they share the sorters and the clip rectangle.
 */
record RenderContext(
        MachineContext context,
        ScreenBuffers screen,
        GraphicStore store,
        SpriteAttributes attributes,
        SpritePainter sprites,
        StableRadixSorter byZ,
        StableRadixSorter byDistance,
        Rect clip) {

    /** The part of a viewport that is on the screen. */
    Rect visible(Rect area) {
        return clip.set(area).intersect(screen.buffer());
    }
}
