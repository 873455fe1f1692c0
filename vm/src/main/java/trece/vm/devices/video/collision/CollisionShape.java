package trece.vm.devices.video.collision;

import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Rect;
import trece.vga.raster.Sprite;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.playfield.ScrollPlayfield;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/** One process's shape, prepared for tests against other processes by the rules of {@code collision}. */
final class CollisionShape {
    private final int[] cells;
    private final Watchdog watchdog;
    private final SpriteAttributes attributes;
    private final Playfields playfields;
    private final BlendTable blend;
    private final Sprite own = new Sprite();
    private final Sprite other = new Sprite();
    private final Rect overlap = new Rect();
    private int ownId;

    /** Whether the process is in a scroll or on the screen, and its box in those coordinates. */
    private int coordinateType;

    private final Rect ownBox = new Rect();

    /** A bit for each scroll in which candidates are looked for: the process's own, or else all that are active. */
    private int scrolls;

    /**
     * DIV gets a shape by painting it over index 0, so the dark pixels of an unrotated translucent sprite are not
     * solid.
     */
    private boolean translucent;

    CollisionShape(MachineContext context, SpriteAttributes attributes, Playfields playfields, BlendTable blend) {
        cells = context.memory().cells();
        watchdog = context.watchdog();
        this.attributes = attributes;
        this.playfields = playfields;
        this.blend = blend;
    }

    /**
     * Loads a process's shape. Returns false if its {@code ctype} is {@code c_scroll} but it is in no active scroll.
     */
    boolean load(int id, Graphic graphic) {
        ownId = id;
        scrolls = playfields.activeScrolls();
        translucent = attributes.angle(id) == 0 && (cells[id + Local.FLAGS] & Sprite.TRANSLUCENT) != 0;
        if (cells[id + Local.CTYPE] != CoordinateType.SCROLL) {
            coordinateType = CoordinateType.SCREEN;
            ownBox.set(attributes.place(own, id, graphic, 0, 0).box());
            return true;
        }
        scrolls = Integer.lowestOneBit(scrolls & CoordinateType.playfieldMask(cells, id));
        if (scrolls == 0) {
            return false;
        }
        ScrollPlayfield scroll = playfields.scroll(Integer.numberOfTrailingZeros(scrolls));
        attributes.place(own, id, graphic, (short) scroll.offsetX(), (short) scroll.offsetY());
        coordinateType = CoordinateType.SCROLL;
        ownBox.set(own.box()).move(-scroll.offsetX(), -scroll.offsetY());
        return true;
    }

    boolean covers(int x, int y) {
        return own.isSolidAt(x, y, translucent ? blend.entries() : null);
    }

    /** The id of the first process that the shape touches among those at {@code firstId + bit * stride}, or 0. */
    int firstTouching(long candidates, int firstId, int stride) {
        for (long near = candidates & ~broadPhase(candidates, firstId, stride); near != 0; near &= near - 1) {
            int id = firstId + Long.numberOfTrailingZeros(near) * stride;
            if (touches(id)) {
                return id;
            }
        }
        return 0;
    }

    /**
     * Returns the candidates that cannot touch the shape, testing only the common case: unrotated, at full size and in the
     * shape's coordinate system. Processes of one type tend to share a graphic, so it is looked up once for each run of them.
     */
    private long broadPhase(long candidates, int firstId, int stride) {
        int[] memory = cells;
        long apart = 0;
        long rest = candidates;
        while (rest != 0) {
            int first = firstId + Long.numberOfTrailingZeros(rest) * stride;
            int file = memory[first + Local.FILE];
            int graph = memory[first + Local.GRAPH];
            Graphic graphic = attributes.find(first, graph);
            int reach = graphic == null ? 0 : graphic.radius();
            // This loop makes no call, so that HotSpot keeps the box in registers.
            for (; rest != 0; rest &= rest - 1) {
                int id = firstId + Long.numberOfTrailingZeros(rest) * stride;
                int unusual = (memory[id + Local.CTYPE] ^ coordinateType)
                        | (memory[id + Local.SIZE] ^ Sprite.FULL_SIZE)
                        | memory[id + Local.ANGLE]
                        | memory[id + Local.XGRAPH];
                int resolution = memory[id + Local.RESOLUTION];
                int x = SpriteAttributes.inPixels(memory[id + Local.X], resolution);
                int y = SpriteAttributes.inPixels(memory[id + Local.Y], resolution);
                if (((memory[id + Local.GRAPH] ^ graph) | (memory[id + Local.FILE] ^ file)) != 0) {
                    break;
                }
                if (unusual == 0 && !ownBox.isWithin(reach, x, y)) {
                    apart |= Long.lowestOneBit(rest);
                }
            }
        }
        return apart;
    }

    /**
     * Whether the slot holds another process that can collide, and one of its solid pixels overlaps one of this
     * shape's.
     */
    private boolean touches(int id) {
        int type = cells[id + Local.CTYPE];
        if (id == ownId || !ProcessStatus.isPresent(cells[id + Local.STATUS]) || type >= CoordinateType.MODE7) {
            return false;
        }
        Graphic graphic = attributes.graphic(id);
        if (graphic == null) {
            return false;
        }
        int x = attributes.x(id);
        int y = attributes.y(id);
        if (type == CoordinateType.SCROLL) {
            int shared = scrolls & CoordinateType.playfieldMask(cells, id);
            if (shared == 0) {
                return false;
            }
            ScrollPlayfield scroll = playfields.scroll(Integer.numberOfTrailingZeros(shared));
            x += scroll.offsetX();
            y += scroll.offsetY();
        }
        return touches(graphic, x, y, attributes.angle(id), cells[id + Local.SIZE], cells[id + Local.FLAGS]);
    }

    private boolean touches(Graphic graphic, int x, int y, int angle, int size, int flags) {
        if (angle != 0 && failsRadiusTest(graphic, x, y, size)) {
            return false;
        }
        Rect box = other.place(graphic, x, y, angle, size, flags).box();
        if (!own.box().intersects(box)) {
            return false;
        }
        boolean transformed = angle != 0 || size != Sprite.FULL_SIZE;
        // DIV does not count the bottom row of a stretched candidate when it compares the boxes.
        return (!transformed || own.box().top() < box.bottom() - 1) && sharesPixel();
    }

    /** DIV's estimate for a rotated candidate, which is too small if its centre is outside its graphic. */
    private boolean failsRadiusTest(Graphic graphic, int x, int y, int size) {
        Rect box = own.box();
        int dx = (box.left() + box.right() - 1) / 2 - x;
        int dy = (box.top() + box.bottom() - 1) / 2 - y;
        int otherReach = diagonal(graphic.width(), graphic.height()) * size / Sprite.FULL_SIZE;
        int ownReach = diagonal(box.width(), box.height()) / 2;
        return diagonal(dx, dy) > otherReach + ownReach;
    }

    private static int diagonal(int width, int height) {
        return (int) Math.sqrt(width * width + height * height);
    }

    private boolean sharesPixel() {
        byte[] table = translucent ? blend.entries() : null;
        overlap.set(own.box()).intersect(other.box());
        for (int y = overlap.top(); y < overlap.bottom(); y++) {
            if (own.touchesOnRow(other, y, table)) {
                return true;
            }
            watchdog.charge(overlap.width());
        }
        return false;
    }
}
