package trece.vm.devices.video.graphic;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vga.raster.Sprite;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.Watchdog;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;

/** The built-ins that paint graphics immediately and permanently on the background or on other graphics. */
public final class BlitBuiltins {
    /** The fuel charged for any blit, even one that is wholly clipped. */
    private static final int FUEL_PER_BLIT = 20;

    /** {@code screen_copy} steps through the screen in 24.8 fixed point. */
    private static final int STEP_SHIFT = 8;

    private final Watchdog watchdog;
    private final ScreenBuffers screen;
    private final Regions regions;
    private final GraphicStore store;
    private final GraphicFileBuiltins files;
    private final BlendTable blend;
    private final Sprite sprite = new Sprite();
    private final Rect clip = new Rect();

    public BlitBuiltins(
            Watchdog watchdog,
            ScreenBuffers screen,
            Regions regions,
            GraphicStore store,
            GraphicFileBuiltins files,
            BlendTable blend) {
        this.watchdog = watchdog;
        this.screen = screen;
        this.regions = regions;
        this.store = store;
        this.files = files;
        this.blend = blend;
    }

    /** The fuel charged for copying or filling a block of a bitmap. */
    static int fuelForCopy(int width, int height) {
        return FUEL_PER_BLIT + width * height / Long.BYTES;
    }

    @Builtin(name = "clear_screen", doc = "Fills the background with colour 0. Returns 0.", preservesMemory = true)
    public int clearScreen() {
        watchdog.charge(fuelForCopy(screen.width(), screen.height()));
        screen.background().fill(0);
        return 0;
    }

    @Builtin(
            name = "put",
            doc = "Paints a graphic on the background, with its centre at (x, y).",
            preservesMemory = true)
    public int put(int file, int graph, int x, int y) {
        return xput(file, graph, x, y, 0, Sprite.FULL_SIZE, 0, 0);
    }

    @Builtin(
            name = "xput",
            doc = "As put, with an angle, size, flags and region, which mean what they do for a process.",
            preservesMemory = true)
    public int xput(int file, int graph, int x, int y, int angle, int size, int flags, int region) {
        Graphic graphic = store.lookup(file, graph);
        if (graphic != null) {
            regions.clip(region, clip);
            paint(sprite.place(graphic, x, y, angle, size, flags), screen.background());
        }
        return file;
    }

    @Builtin(name = "put_screen", doc = "Clears the background, and paints a graphic in its top left corner.")
    public int putScreen(int file, int graph) {
        Graphic graphic = store.lookup(file, graph);
        if (graphic != null) {
            clearScreen();
            put(file, graph, graphic.centreX(), graphic.centreY());
        }
        return file;
    }

    @Builtin(name = "load_screen", origin = DIV2, doc = "Makes a MAP, PCX or PNG file the background. Returns 0.")
    public int loadScreen(@Argument(Argument.Role.ASSET_NAME) int name) {
        int code = files.loadMap(name);
        putScreen(0, code);
        files.unloadMap(code);
        return 0;
    }

    @Builtin(name = "map_put", doc = "Paints a graphic on another, with its centre at (x, y).", preservesMemory = true)
    public int mapPut(int file, int dest, int graph, int x, int y) {
        return mapXput(file, dest, graph, x, y, 0, Sprite.FULL_SIZE, 0);
    }

    @Builtin(
            name = "map_xput",
            doc = "As map_put, with an angle, size and flags, which mean what they do for a process.",
            preservesMemory = true)
    public int mapXput(int file, int dest, int graph, int x, int y, int angle, int size, int flags) {
        Graphic target = store.lookup(file, dest);
        Graphic graphic = target == null ? null : store.lookup(file, graph);
        if (target != null && graphic != null) {
            clip.setToBounds(target);
            paint(sprite.place(graphic, x, y, angle, size, flags), target);
        }
        return file;
    }

    @Builtin(
            name = "map_block_copy",
            doc = "Copies the block at (x, y) of a graphic onto another, skipping colour 0.",
            preservesMemory = true)
    public int mapBlockCopy(int file, int dest, int destX, int destY, int graph, int x, int y, int width, int height) {
        Graphic target = store.checkCodes(file, dest, graph, 1) ? store.lookup(file, dest) : null;
        Graphic graphic = target == null ? null : store.lookup(file, graph);
        if (target != null && graphic != null) {
            clip.set(destX, destY, end(destX, width, target.width()), end(destY, height, target.height()));
            if (!clip.intersect(target).isEmpty()) {
                watchdog.charge(fuelForCopy(clip.width(), clip.height()));
                Blitter.overlay(graphic, destX - x, destY - y, 0, target, clip);
            }
        }
        return file;
    }

    @Builtin(
            name = "screen_copy",
            origin = DIV2,
            doc = "Stretches a region of the last painted frame over a rectangle of a graphic.")
    public int screenCopy(int region, int file, int graph, int x, int y, int width, int height) {
        Graphic target = regions.check(region) ? store.lookup(file, graph) : null;
        if (target != null) {
            int left = Math.max(x, 0);
            int top = Math.max(y, 0);
            int columns = Math.min(width, target.width() - left);
            int rows = Math.min(height, target.height() - top);
            if (columns > 0 && rows > 0 && !regions.get(region, clip).isEmpty()) {
                watchdog.charge(columns * rows);
                stretchScreen(clip, target, left, top, columns, rows);
            }
        }
        return region;
    }

    private void stretchScreen(Rect source, Bitmap target, int left, int top, int columns, int rows) {
        Bitmap buffer = screen.buffer();
        int stepX = (source.width() << STEP_SHIFT) / columns;
        int stepY = (source.height() << STEP_SHIFT) / rows;
        for (int j = 0; j < rows; j++) {
            int row = source.top() + ((j * stepY) >> STEP_SHIFT);
            for (int i = 0; i < columns; i++) {
                target.set(left + i, top + j, buffer.get(source.left() + ((i * stepX) >> STEP_SHIFT), row));
            }
        }
    }

    private void paint(Sprite placed, Bitmap dest) {
        placed.paint(dest, clip, blend);
        boolean clippedAway = clip.intersect(placed.box()).isEmpty();
        watchdog.charge(FUEL_PER_BLIT + (clippedAway ? 0 : clip.width() * clip.height() / 2));
    }

    private static int end(int start, int length, int limit) {
        return (int) Math.max(0, Math.min((long) start + length, limit));
    }
}
