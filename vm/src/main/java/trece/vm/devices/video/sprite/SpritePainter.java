package trece.vm.devices.video.sprite;

import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Rect;
import trece.vga.raster.Sprite;
import trece.vga.raster.SpriteBatch;
import trece.vm.core.MachineContext;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;

/** Paints processes on the screen's buffer, or lets a module do it. A series of them must end with {@link #flush}. */
public final class SpritePainter {
    private final int[] cells;
    private final ThinkerList thinkers;
    private final Hooks hooks;
    private final ScreenBuffers screen;
    private final Regions regions;
    private final SpriteAttributes attributes;
    private final SpriteBatch batch;
    private final Rect clip = new Rect();

    public SpritePainter(
            MachineContext context,
            ScreenBuffers screen,
            Regions regions,
            SpriteAttributes attributes,
            BlendTable blend) {
        cells = context.memory().cells();
        thinkers = context.thinkers();
        hooks = context.hooks();
        this.screen = screen;
        this.regions = regions;
        this.attributes = attributes;
        batch = new SpriteBatch(blend, context.host()::runInParallel);
    }

    /** Lists the ids of the {@code c_screen} processes in painting order, and resets every process's stored box. */
    public void listScreen(StableRadixSorter order) {
        order.clear();
        for (int id = thinkers.firstId(), end = thinkers.endId(), stride = thinkers.stride(); id < end; id += stride) {
            cells[id + Local.BOX_X1] = -1;
            if (isShown(id, CoordinateType.SCREEN) && cells[id + Local.Z] != Integer.MIN_VALUE) {
                order.add(cells[id + Local.Z], id);
            }
        }
        order.sort();
    }

    /** Lists by {@code z} the ids of the processes in one scroll or mode 7. */
    public void listPlayfield(int coordinateType, int number, StableRadixSorter order) {
        order.clear();
        for (int id = thinkers.firstId(), end = thinkers.endId(), stride = thinkers.stride(); id < end; id += stride) {
            if (isShown(id, coordinateType) && (CoordinateType.playfieldMask(cells, id) >> number & 1) != 0) {
                order.add(cells[id + Local.Z], id);
            }
        }
        order.sort();
    }

    /** Paints a {@code c_screen} process, and stores its box. */
    public void paintOnScreen(int id) {
        Sprite sprite = batch.sprite();
        if (paintWithOffset(id, 0, 0, regions.clip(cells[id + Local.REGION], clip))) {
            storeBox(id, sprite);
        }
    }

    /** Paints a process offset by {@code (dx, dy)}. Returns false if it has no graphic. */
    public boolean paintWithOffset(int id, int dx, int dy, Rect within) {
        if (attributes.hasViews(id)) {
            if (attributes.viewCount(id) == 0) {
                return false;
            }
            cells[id + Local.ANGLE] = Math.floorMod(cells[id + Local.ANGLE], SpriteAttributes.TURN);
            cells[id + Local.GRAPH] = attributes.pickView(id);
        }
        Graphic graphic = attributes.find(id, cells[id + Local.GRAPH]);
        if (graphic == null) {
            return false;
        }
        int x = attributes.x(id) + dx;
        int y = attributes.y(id) + dy;
        int angle = attributes.angle(id);
        int size = cells[id + Local.SIZE];
        int flags = cells[id + Local.FLAGS];
        batch.sprite().place(graphic, x, y, angle, size, flags);
        if (!modulePaints(graphic, graphic.centreX(), graphic.centreY(), x, y, angle, size, flags)) {
            addToBatch(within);
        }
        return true;
    }

    /** Paints a graphic in a mode 7, where the default centre is the middle of its bottom row. */
    public void paintBillboard(Graphic graphic, int x, int y, int size, int flags, Rect within) {
        int centreY = graphic.hasCentre() ? graphic.centreY() : graphic.height() - 1;
        if (!modulePaints(graphic, graphic.centreX(), centreY, x, y, 0, size, flags)) {
            batch.sprite().placeUpright(graphic, graphic.centreX(), centreY, x, y, size, flags);
            addToBatch(within);
        }
    }

    /** Paints the sprites that are still queued. */
    public void flush() {
        batch.flush();
    }

    private void addToBatch(Rect within) {
        batch.add(screen.buffer(), within);
        if (hooks.observesPainting()) {
            flush();
        }
    }

    private boolean isShown(int id, int coordinateType) {
        return ProcessStatus.isPresent(cells[id + Local.STATUS]) && cells[id + Local.CTYPE] == coordinateType;
    }

    private boolean modulePaints(Bitmap image, int centreX, int centreY, int x, int y, int angle, int size, int flags) {
        return hooks.paintSprite(
                image.pixels(), x, y, image.width(), image.height(), centreX, centreY, angle, size, flags);
    }

    /** Stores the painted box. DIV clips it to a rectangle that is one pixel too wide and too high. */
    private void storeBox(int id, Sprite sprite) {
        clip.set(clip.left(), clip.top(), clip.right() + 1, clip.bottom() + 1).intersect(sprite.box());
        if (!clip.isEmpty() && !sprite.isScaledToNothing()) {
            cells[id + Local.BOX_X0] = clip.left();
            cells[id + Local.BOX_Y0] = clip.top();
            cells[id + Local.BOX_X1] = clip.right() - 1;
            cells[id + Local.BOX_Y1] = clip.bottom() - 1;
        }
    }
}
