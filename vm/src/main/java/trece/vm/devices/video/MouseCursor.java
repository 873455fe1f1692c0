package trece.vm.devices.video;

import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Rect;
import trece.vga.raster.Sprite;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.devices.input.InputDevices;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.screen.Regions;

/** The layer that shows the mouse cursor. */
final class MouseCursor {
    private static final int X = Global.MOUSE;
    private static final int Y = X + 1;
    private static final int Z = X + 2;
    private static final int FILE = X + 3;
    private static final int GRAPH = X + 4;
    private static final int ANGLE = X + 5;
    private static final int SIZE = X + 6;
    private static final int FLAGS = X + 7;
    private static final int REGION = X + 8;

    private final int[] cells;
    private final InputDevices input;
    private final Regions regions;
    private final GraphicStore store;
    private final BlendTable blend;
    private final Sprite sprite = new Sprite();
    private final Rect clip = new Rect();

    MouseCursor(Memory memory, InputDevices input, Regions regions, GraphicStore store, BlendTable blend) {
        cells = memory.cells();
        this.input = input;
        this.regions = regions;
        this.store = store;
        this.blend = blend;
    }

    int z() {
        return cells[Z];
    }

    /** Paints the cursor. As in DIV, the mouse is read again first, whether or not the cursor has a graphic. */
    void paint(Bitmap dest) {
        input.readMouse();
        Graphic graphic = store.find(cells[FILE], cells[GRAPH]);
        if (graphic != null) {
            sprite.place(graphic, cells[X], cells[Y], cells[ANGLE], cells[SIZE], cells[FLAGS])
                    .paint(dest, regions.clip(cells[REGION], clip), blend);
        }
    }
}
