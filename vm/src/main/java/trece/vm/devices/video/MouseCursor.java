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
    // Fields of the struct mouse.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int FILE = 3;
    private static final int GRAPH = 4;
    private static final int ANGLE = 5;
    private static final int SIZE = 6;
    private static final int FLAGS = 7;
    private static final int REGION = 8;

    private final int[] cells;
    private final int mouse;
    private final InputDevices input;
    private final Regions regions;
    private final GraphicStore store;
    private final BlendTable blend;
    private final Sprite sprite = new Sprite();
    private final Rect clip = new Rect();

    MouseCursor(Memory memory, InputDevices input, Regions regions, GraphicStore store, BlendTable blend) {
        cells = memory.cells();
        mouse = memory.address(Global.MOUSE);
        this.input = input;
        this.regions = regions;
        this.store = store;
        this.blend = blend;
    }

    int z() {
        return field(Z);
    }

    /** Paints the cursor. As in DIV, the mouse is read again first, whether or not the cursor has a graphic. */
    void paint(Bitmap dest) {
        input.readMouse();
        Graphic graphic = store.find(field(FILE), field(GRAPH));
        if (graphic != null) {
            sprite.place(graphic, field(X), field(Y), field(ANGLE), field(SIZE), field(FLAGS))
                    .paint(dest, regions.clip(field(REGION), clip), blend);
        }
    }

    private int field(int offset) {
        return cells[mouse + offset];
    }
}
