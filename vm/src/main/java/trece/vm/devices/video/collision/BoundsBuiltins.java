package trece.vm.devices.video.collision;

import trece.vga.Graphic;
import trece.vga.raster.Rect;
import trece.vga.raster.Sprite;
import trece.vga.raster.Trig;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Local;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.playfield.ScrollPlayfield;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/** The built-ins that locate a process's bounding box and control points. */
public final class BoundsBuiltins {
    /** DIV's right angle, for a point straight above or below the centre. */
    private static final float QUARTER_TURN = 1.5708f;

    private final MachineContext context;
    private final int[] cells;
    private final Regions regions;
    private final GraphicStore store;
    private final SpriteAttributes attributes;
    private final Playfields playfields;
    private final Sprite sprite = new Sprite();
    private final Rect area = new Rect();
    private final Rect visibleBox = new Rect();

    public BoundsBuiltins(
            MachineContext context,
            Regions regions,
            GraphicStore store,
            SpriteAttributes attributes,
            Playfields playfields) {
        this.context = context;
        cells = context.memory().cells();
        this.regions = regions;
        this.store = store;
        this.attributes = attributes;
        this.playfields = playfields;
    }

    @Builtin(
            name = "out_region",
            doc = "Returns 1 if the box of a process's graphic is wholly outside a region, else 0.")
    public int outRegion(int id, int region) {
        if (!context.memory().contains(id, Local.COUNT)) {
            context.memory().outside(id);
            return 1;
        }
        int type = cells[id + Local.CTYPE];
        if (type == CoordinateType.MODE7) {
            context.faults().raise(DivError.OUT_REGION_IN_MODE7);
            return 1;
        }
        Graphic graphic = regions.check(region) ? attributes.lookup(id) : null;
        if (graphic == null) {
            return 1;
        }
        Rect box = attributes.place(sprite, id, graphic, 0, 0).box();
        regions.get(region, area);
        boolean intersects = type == CoordinateType.SCROLL
                ? overlapsInAnyScroll(id, box)
                : type == CoordinateType.SCREEN && box.intersects(area);
        return intersects ? 0 : 1;
    }

    @Builtin(
            name = "get_real_point",
            doc = "Stores at two addresses the position of a control point of the caller's graphic, after"
                    + " applying the caller's position, angle, size and flags.")
    public int getRealPoint(int point, int offsetX, int offsetY) {
        int id = context.thinkers().running();
        Graphic graphic = store.lookup(cells[id + Local.FILE], cells[id + Local.GRAPH]);
        if (graphic == null) {
            return point;
        }
        int u = graphic.pointX(point) - graphic.centreX();
        int v = graphic.pointY(point) - graphic.centreY();
        int signX = (cells[id + Local.FLAGS] & Sprite.MIRROR_X) != 0 ? -1 : 1;
        int signY = (cells[id + Local.FLAGS] & Sprite.MIRROR_Y) != 0 ? -1 : 1;
        int angle = cells[id + Local.ANGLE];
        int size = cells[id + Local.SIZE];
        int x = attributes.x(id);
        int y = attributes.y(id);
        if (angle == 0) {
            x += signX * u * size / Sprite.FULL_SIZE;
            y += signY * v * size / Sprite.FULL_SIZE;
        } else {
            // The casts are DIV's, which works in single precision here.
            float direction = (float) (angleTo(u, v) + angle * Trig.UNIT);
            float distance = (float) (Math.sqrt(u * u + v * v) * size * 0.01);
            x = (int) (x + signX * StrictMath.cos(direction) * distance);
            y = (int) (y - signY * StrictMath.sin(direction) * distance);
        }
        int resolution = Math.max(cells[id + Local.RESOLUTION], 1);
        context.memory().write(offsetX, x * resolution);
        context.memory().write(offsetY, y * resolution);
        return point;
    }

    private static float angleTo(int u, int v) {
        if (u == 0) {
            return v > 0 ? -QUARTER_TURN : QUARTER_TURN;
        }
        return (float) StrictMath.atan2(-v, u);
    }

    private boolean overlapsInAnyScroll(int id, Rect box) {
        for (int bits = playfields.activeScrolls() & CoordinateType.playfieldMask(cells, id);
                bits != 0;
                bits &= bits - 1) {
            ScrollPlayfield scroll = playfields.scroll(Integer.numberOfTrailingZeros(bits));
            visibleBox.set(box).move(scroll.offsetX(), scroll.offsetY()).intersect(scroll.area());
            if (!visibleBox.isEmpty() && visibleBox.intersects(area)) {
                return true;
            }
        }
        return false;
    }
}
