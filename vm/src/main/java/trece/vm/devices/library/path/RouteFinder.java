package trece.vm.devices.library.path;

import static trece.vm.devices.library.path.Direction.DOWN;
import static trece.vm.devices.library.path.Direction.LEFT;
import static trece.vm.devices.library.path.Direction.RIGHT;
import static trece.vm.devices.library.path.Direction.UP;

import org.jspecify.annotations.Nullable;
import trece.vm.core.fault.Watchdog;

/**
 * DIV's path finder, which programs rely on to give the same route every time.
 *
 * <ol>
 *   <li>If the goal's cell is blocked, the goal moves to a free neighbour.
 *   <li>{@link CostField} searches outward from the start until it reaches the goal, giving each cell a cost.
 *   <li>A walk descends the costs from the goal back to the start. It continues for as long as the last waypoint is in
 *       a straight line of sight, and adds a new waypoint where that line would be blocked.
 * </ol>
 */
final class RouteFinder {
    /** The walk tries to advance this many cells at once, then half as many, and so on. */
    private static final int STRIDE = 8;

    /** The cost of {@link #STRIDE} diagonal steps. A cell that costs no more may be within one stride of the start. */
    private static final int NEAR_COST = 112;

    private static final int FUEL_PER_CELL = 10;

    /**
     * The neighbours tried for a blocked goal, for a start to its upper left, lower left, upper right and lower right.
     */
    private static final Direction[][] GOAL_NEIGHBOURS = {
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
            Direction direction = freeNeighbour(column, row, startColumn < column, startRow < row);
            if (direction == null) {
                return 0;
            }
            column += direction.dx;
            row += direction.dy;
            x = obstacles.entrance(column, direction.dx);
            y = obstacles.entrance(row, direction.dy);
        }
        if (column == startColumn && row == startRow) {
            return route.storeOnly(x, y);
        }
        obstacles.open(startColumn, startRow);
        watchdog.charge(obstacles.cellCount() * FUEL_PER_CELL);
        if (!field.search(startColumn, startRow, column, row, greedy)) {
            return 0;
        }
        route.prepend(x, y);
        return walkBack(column, row, startX, startY, route) ? route.finish() : 0;
    }

    private @Nullable Direction freeNeighbour(int column, int row, boolean startIsLeft, boolean startIsAbove) {
        for (Direction direction : GOAL_NEIGHBOURS[(startIsLeft ? 0 : 2) + (startIsAbove ? 0 : 1)]) {
            if (obstacles.isFree(column + direction.dx, row + direction.dy)) {
                return direction;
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

    /**
     * Follows the cheapest neighbours for {@code steps} cells. If none is cheap enough, the previous direction is
     * repeated.
     */
    private void descend(int steps) {
        int bound = field.cost(columns[0], rows[0]);
        for (int step = 0; step < steps; step++) {
            int column = columns[step];
            int row = rows[step];
            for (Direction direction : Direction.ALL) {
                int cost = field.cost(column + direction.dx, row + direction.dy);
                boolean passable = !direction.isDiagonal()
                        || (field.cost(column + direction.dx, row) != 0 && field.cost(column, row + direction.dy) != 0);
                if (cost != 0 && cost <= bound && passable) {
                    bound = cost;
                    heading = direction;
                }
            }
            columns[step + 1] = column + heading.dx;
            rows[step + 1] = row + heading.dy;
        }
    }
}
