package trece.vm.devices.library.path;

import trece.vga.Bitmap;
import trece.vm.core.fault.Watchdog;

/**
 * A grid of obstacles. Each pixel of a graphic is a cell of {@code tile} by {@code tile} world points, and is free if
 * it is 0. One object is reused for every call.
 */
final class ObstacleMap {
    private static final int FUEL_PER_POINT = 4;

    private final Watchdog watchdog;
    private Bitmap map = new Bitmap(1, 1);
    private int tile = 1;

    /** The index of a cell that counts as free whatever its pixel, or -1. */
    private int opened = -1;

    ObstacleMap(Watchdog watchdog) {
        this.watchdog = watchdog;
    }

    void use(Bitmap map, int tile) {
        this.map = map;
        this.tile = tile;
        opened = -1;
    }

    void open(int column, int row) {
        opened = index(column, row);
    }

    int width() {
        return map.width();
    }

    int cellCount() {
        return map.width() * map.height();
    }

    int index(int column, int row) {
        return row * map.width() + column;
    }

    /** The column of an x, or the row of a y. */
    int cell(int coordinate) {
        return Math.floorDiv(coordinate, tile);
    }

    int centre(int cell) {
        return cell * tile + tile / 2;
    }

    /** On one axis, the first point of a cell that a step of -1 or 1 enters; the cell's centre for a step of 0. */
    int entrance(int cell, int step) {
        return step == 0 ? centre(cell) : cell * tile + (step < 0 ? tile - 1 : 0);
    }

    boolean hasCell(int column, int row) {
        return map.contains(column, row);
    }

    boolean hasPoint(int x, int y) {
        return hasCell(cell(x), cell(y));
    }

    boolean isFree(int column, int row) {
        return hasCell(column, row) && (map.get(column, row) == 0 || index(column, row) == opened);
    }

    /**
     * Whether every point of a line but its first is in a free cell. As in DIV, the line is rasterised from its lower
     * end.
     */
    boolean isClear(int fromX, int fromY, int toX, int toY) {
        int dx = Math.abs(toX - fromX);
        int dy = Math.abs(toY - fromY);
        boolean steep = dy > dx;
        int major = Math.max(dx, dy);
        boolean backward = steep ? toY < fromY : toX < fromX;
        int lowX = backward ? toX : fromX;
        int lowY = backward ? toY : fromY;
        int side = Integer.signum(steep ? toX - fromX : toY - fromY) * (backward ? -1 : 1);
        watchdog.charge(major * FUEL_PER_POINT);
        for (int step = 0; step < major; step++) {
            int along = backward ? step : step + 1;
            int minorOffset = side * (int) ((2L * along * Math.min(dx, dy) + major - 1) / (2L * major));
            if (!isFree(cell(lowX + (steep ? minorOffset : along)), cell(lowY + (steep ? along : minorOffset)))) {
                return false;
            }
        }
        return true;
    }
}
