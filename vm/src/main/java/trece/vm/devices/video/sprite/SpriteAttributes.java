package trece.vm.devices.video.sprite;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.raster.Sprite;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.devices.video.graphic.GraphicStore;

/** Reads from a process's variables which graphic it shows and where. */
public final class SpriteAttributes {
    /** A whole turn, in thousandths of a degree. */
    public static final int TURN = 360_000;

    /** The most views in an {@code xgraph} table. */
    private static final int MAX_VIEWS = 256;

    /** The bits of {@code flags} that picking a view leaves alone. */
    private static final int KEPT_FLAGS = 0xFE;

    private final int[] cells;
    private final GraphicStore store;

    public SpriteAttributes(Memory memory, GraphicStore store) {
        cells = memory.cells();
        this.store = store;
    }

    /** The process's {@code x} in pixels. */
    public int x(int id) {
        return inPixels(cells[id + Local.X], cells[id + Local.RESOLUTION]);
    }

    public int y(int id) {
        return inPixels(cells[id + Local.Y], cells[id + Local.RESOLUTION]);
    }

    /** Whether {@code xgraph} chooses the graphic, which is then never rotated. */
    public boolean hasViews(int id) {
        return cells[id + Local.XGRAPH] > 0;
    }

    /** How many views the {@code xgraph} table has; 0 if its count or the process's {@code file} is out of range. */
    public int viewCount(int id) {
        return GraphicStore.isLibrary(cells[id + Local.FILE]) ? viewTableSize(id) : 0;
    }

    /** As {@link #viewCount}, whatever the process's {@code file} is. */
    public int viewTableSize(int id) {
        int count = cellOrZero(cells[id + Local.XGRAPH]);
        return count >= 1 && count <= MAX_VIEWS ? count : 0;
    }

    /**
     * Returns the code of the {@code xgraph} view nearest to a direction in {@code 0..turn - 1}, and sets the process's
     * mirror flag if the table has that code negated. Requires {@code viewCount(id) > 0}.
     */
    public int pickView(int id, int direction, int turn) {
        int count = viewTableSize(id);
        int view = (direction + turn / (2 * count)) * count / turn % count;
        int code = cellOrZero(cells[id + Local.XGRAPH] + 1 + view);
        cells[id + Local.FLAGS] = (cells[id + Local.FLAGS] & KEPT_FLAGS) | (code < 0 ? Sprite.MIRROR_X : 0);
        return Math.abs(code);
    }

    /** As {@link #pickView(int, int, int)}, for the process's own angle. */
    public int pickView(int id) {
        return pickView(id, Math.floorMod(cells[id + Local.ANGLE], TURN), TURN);
    }

    /** The graphic with this code in the process's file, or null. */
    public @Nullable Graphic find(int id, int graph) {
        return store.find(cells[id + Local.FILE], graph);
    }

    /** The graphic that the process would be painted with now, or null. */
    public @Nullable Graphic graphic(int id) {
        if (!hasViews(id)) {
            return find(id, cells[id + Local.GRAPH]);
        }
        return viewCount(id) == 0 ? null : find(id, pickView(id));
    }

    /**
     * As {@link #graphic}, but raises the error of a failed lookup. A bad {@code xgraph} count gives null without an
     * error.
     */
    public @Nullable Graphic lookup(int id) {
        int file = cells[id + Local.FILE];
        if (!hasViews(id) || !GraphicStore.isLibrary(file)) {
            return store.lookup(file, cells[id + Local.GRAPH]);
        }
        return viewCount(id) == 0 ? null : store.lookup(file, pickView(id));
    }

    /** The angle that the process's graphic is rotated by. */
    public int angle(int id) {
        return hasViews(id) ? 0 : cells[id + Local.ANGLE];
    }

    /** Gives a sprite the process's position plus {@code (dx, dy)}, and its angle, size and flags. */
    public Sprite place(Sprite sprite, int id, Graphic graphic, int dx, int dy) {
        return sprite.place(
                graphic, x(id) + dx, y(id) + dy, angle(id), cells[id + Local.SIZE], cells[id + Local.FLAGS]);
    }

    public static int inPixels(int coordinate, int resolution) {
        return resolution > 0 ? coordinate / resolution : coordinate;
    }

    private int cellOrZero(int address) {
        return address >= 0 && address < cells.length ? cells[address] : 0;
    }
}
