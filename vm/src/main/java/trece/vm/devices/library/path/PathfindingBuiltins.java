package trece.vm.devices.library.path;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Local;
import trece.vm.devices.library.heap.Heap;
import trece.vm.devices.video.VideoDevice;

/** The path-finding built-ins, which start from the calling process's position on an {@link ObstacleMap}. */
public final class PathfindingBuiltins {
    /** DIV kept a cell's column and row in a byte each, with a border. */
    static final int MAX_SIDE = 254;

    private static final int MAX_TILE = 256;

    private final MachineContext context;
    private final VideoDevice video;
    private final Heap heap;
    private final ObstacleMap obstacles;
    private final Route route;

    /** Created on first use: its tables take over half a megabyte, and few games need it. */
    private @Nullable RouteFinder finder;

    public PathfindingBuiltins(MachineContext context, VideoDevice video, Heap heap) {
        this.context = context;
        this.video = video;
        this.heap = heap;
        obstacles = new ObstacleMap(context.watchdog());
        route = new Route(context.memory().cells());
    }

    @Builtin(
            name = "path_free",
            doc = "Returns 1 if (x, y) is free. Each pixel of the graphic covers a square of `tile` points a"
                    + " side, and is free if its colour is 0.",
            origin = DIV2,
            preservesMemory = true)
    public int pathFree(int file, int graph, int tile, int x, int y) {
        return selectMap(file, graph, tile) && obstacles.isFree(obstacles.cell(x), obstacles.cell(y)) ? 1 : 0;
    }

    @Builtin(
            name = "path_line",
            doc = "Returns 1 if the calling process can go straight to (x, y) over free cells.",
            origin = DIV2,
            preservesMemory = true)
    public int pathLine(int file, int graph, int tile, int x, int y) {
        boolean clear = selectMap(file, graph, tile)
                && hasBothEnds(x, y)
                && obstacles.isClear(callerLocal(Local.X), callerLocal(Local.Y), x, y);
        return clear ? 1 : 0;
    }

    @Builtin(
            name = "path_find",
            doc = "Stores a route from the calling process to (x, y) as x, y pairs in a table of `cells` ints,"
                    + " and returns the number of pairs, or 0. Mode 0 searches faster; mode 1 gives shorter routes.",
            origin = DIV2)
    public int pathFind(int mode, int file, int graph, int tile, int x, int y, int table, int cells) {
        if (!heap.isOwned(table, (long) cells * Integer.BYTES)) {
            return context.faults().raise(DivError.WRITE_OUTSIDE_MEMORY, cells + " ints at address " + table);
        }
        if (!selectMap(file, graph, tile) || !hasBothEnds(x, y)) {
            return 0;
        }
        if (finder == null) {
            finder = new RouteFinder(obstacles, context.watchdog());
        }
        route.begin(table, cells);
        int points = finder.find(callerLocal(Local.X), callerLocal(Local.Y), x, y, mode == 0, route);
        context.memory().changed(table, cells);
        return points;
    }

    /** Makes a graphic the obstacle map. Returns false after an ignored error. */
    private boolean selectMap(int file, int graph, int tile) {
        if (tile < 1 || tile > MAX_TILE) {
            context.faults().raise(DivError.BAD_TILE_SIZE, Integer.toString(tile));
            return false;
        }
        Graphic map = video.lookup(file, graph);
        if (map == null) {
            return false;
        }
        if (map.width() > MAX_SIDE || map.height() > MAX_SIDE) {
            String size = map.width() + "x" + map.height();
            context.faults().raise(DivError.PATH_MAP_TOO_LARGE, size + " has a side above " + MAX_SIDE);
            return false;
        }
        obstacles.use(map, tile);
        return true;
    }

    private boolean hasBothEnds(int x, int y) {
        return obstacles.hasPoint(x, y) && obstacles.hasPoint(callerLocal(Local.X), callerLocal(Local.Y));
    }

    private int callerLocal(int local) {
        return context.memory().read(context.thinkers().running() + local);
    }
}
