package trece.vm.devices.library.path;

import static trece.vm.devices.library.path.Direction.DOWN;
import static trece.vm.devices.library.path.Direction.LEFT;
import static trece.vm.devices.library.path.Direction.RIGHT;
import static trece.vm.devices.library.path.Direction.UP;

import org.jspecify.annotations.Nullable;
import trece.vm.core.fault.Watchdog;

/** Searches from the start, then walks back from the goal, leaving a point wherever a straight line is blocked. */
final class RouteFinder {
    /** The walk tries to skip this many cells at once, then half as many, and so on. */
    private static final int STRIDE = 8;

    /** A cell that costs no more than a stride of diagonals may be within a stride of the start. */
    private static final int NEAR_COST = 112;

    private static final int NANOS_PER_CELL = 10;

    /** Where a blocked goal tries to move, for a start to its upper left, lower left, upper right and lower right. */
    private static final Direction[][] WAYS_OUT = {
        {LEFT, UP, RIGHT, DOWN}, {LEFT, DOWN, UP, RIGHT}, {RIGHT, UP, DOWN, LEFT}, {RIGHT, DOWN, LEFT, UP}
    };

    private final ObstacleMap obstacles;
    private final Watchdog watchdog;
    private final CostField field;

    // The cells of the latest descent; the first is the current cell.
    private final int[] columns = new int[STRIDE + 1];
    private final int[] rows = new int[STRIDE + 1];
    private Direction heading = LEFT;

    RouteFinder(ObstacleMap obstacles, Watchdog watchdog) {
        this.obstacles = obstacles;
        this.watchdog = watchdog;
        field = new CostField(obstacles);
    }

    /** Returns the number of points stored, or 0. Both ends are on the map. */
    int find(int startX, int startY, int goalX, int goalY, boolean greedy, Route route) {
        int startColumn = obstacles.cell(startX);
        int startRow = obstacles.cell(startY);
        int column = obstacles.cell(goalX);
        int row = obstacles.cell(goalY);
        int x = goalX;
        int y = goalY;
        if (!obstacles.isFree(column, row)) {
            Direction way = wayOut(column, row, startColumn < column, startRow < row);
            if (way == null) {
                return 0;
            }
            column += way.dx;
            row += way.dy;
            x = obstacles.entrance(column, way.dx);
            y = obstacles.entrance(row, way.dy);
        }
        if (column == startColumn && row == startRow) {
            return route.storeOnly(x, y);
        }
        obstacles.open(startColumn, startRow);
        watchdog.charge(obstacles.cellCount() * NANOS_PER_CELL);
        if (!field.search(startColumn, startRow, column, row, greedy)) {
            return 0;
        }
        route.prepend(x, y);
        return walkBack(column, row, startX, startY, route) ? route.finish() : 0;
    }

    private @Nullable Direction wayOut(int column, int row, boolean startIsLeft, boolean startIsAbove) {
        for (Direction way : WAYS_OUT[(startIsLeft ? 0 : 2) + (startIsAbove ? 0 : 1)]) {
            if (obstacles.isFree(column + way.dx, row + way.dy)) {
                return way;
            }
        }
        return null;
    }

    private boolean walkBack(int goalColumn, int goalRow, int startX, int startY, Route route) {
        columns[0] = goalColumn;
        rows[0] = goalRow;
        heading = LEFT;
        for (int moves = 0; columns[0] != obstacles.cell(startX) || rows[0] != obstacles.cell(startY); moves++) {
            if (moves == obstacles.cellCount()) {
                return false;
            }
            move(route);
        }
        int x = obstacles.centre(columns[0]);
        int y = obstacles.centre(rows[0]);
        if ((x != startX || y != startY) && !obstacles.isClear(route.firstX(), route.firstY(), startX, startY)) {
            route.prepend(x, y);
        }
        return true;
    }

    private void move(Route route) {
        int steps = field.cost(columns[0], rows[0]) > NEAR_COST ? STRIDE : 1;
        descend(steps);
        while (steps > 0 && !isInSight(steps, route)) {
            steps /= 2;
        }
        if (steps == 0) {
            route.prepend(obstacles.centre(columns[0]), obstacles.centre(rows[0]));
        }
        columns[0] = columns[Math.max(steps, 1)];
        rows[0] = rows[Math.max(steps, 1)];
    }

    private boolean isInSight(int step, Route route) {
        return obstacles.isClear(
                route.firstX(), route.firstY(), obstacles.centre(columns[step]), obstacles.centre(rows[step]));
    }

    /** With no neighbour cheap enough, a step repeats the one before. */
    private void descend(int steps) {
        int bound = field.cost(columns[0], rows[0]);
        for (int step = 0; step < steps; step++) {
            int column = columns[step];
            int row = rows[step];
            for (Direction way : Direction.ALL) {
                int cost = field.cost(column + way.dx, row + way.dy);
                boolean passable = !way.isDiagonal()
                        || (field.cost(column + way.dx, row) != 0 && field.cost(column, row + way.dy) != 0);
                if (cost != 0 && cost <= bound && passable) {
                    bound = cost;
                    heading = way;
                }
            }
            columns[step + 1] = column + heading.dx;
            rows[step + 1] = row + heading.dy;
        }
    }
}
