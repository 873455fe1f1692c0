package trece.vm.devices.library.path;

import java.util.Arrays;

/**
 * The cost of reaching each cell from the start, for the cells that the search visited. Unlike in Dijkstra's algorithm,
 * a cell keeps the first cost that it gets.
 */
final class CostField {
    private static final int STRAIGHT = 10;
    private static final int DIAGONAL = 14;
    private static final int NONE = -1;

    private final ObstacleMap obstacles;

    /** Costs are 16 bits and wrap, as in DIV. A cost is always odd, so 0 can mean unvisited. */
    private final char[] costs = new char[PathfindingBuiltins.MAX_SIDE * PathfindingBuiltins.MAX_SIDE];

    // The priority queue: a linked stack of cells for each key, since DIV takes the newest of equal keys first.
    private final int[] stackTops = new int[Character.MAX_VALUE + 1];
    private final int[] below = new int[costs.length];
    private int lowestKey;
    private int highestKey = Character.MAX_VALUE;

    CostField(ObstacleMap obstacles) {
        this.obstacles = obstacles;
    }

    /** 0 if the search did not reach the cell. */
    int cost(int column, int row) {
        return obstacles.hasCell(column, row) ? costs[obstacles.index(column, row)] : 0;
    }

    /** Returns whether the goal was reached. A greedy search expands by distance to the goal; the other by cost. */
    boolean search(int startColumn, int startRow, int goalColumn, int goalRow, boolean greedy) {
        Arrays.fill(costs, 0, obstacles.cellCount(), '\0');
        Arrays.fill(stackTops, 0, highestKey + 1, NONE);
        lowestKey = 0;
        highestKey = 0;
        int cell = obstacles.index(startColumn, startRow);
        costs[cell] = 1;
        while (cell != NONE && cost(goalColumn, goalRow) == 0) {
            expand(cell % obstacles.width(), cell / obstacles.width(), goalColumn, goalRow, greedy);
            cell = dequeue();
        }
        return cost(goalColumn, goalRow) != 0;
    }

    private void expand(int column, int row, int goalColumn, int goalRow, boolean greedy) {
        for (Direction direction : Direction.ALL) {
            int toColumn = column + direction.dx;
            int toRow = row + direction.dy;
            boolean passable = obstacles.isFree(toColumn, toRow)
                    && (!direction.isDiagonal()
                            || (obstacles.isFree(toColumn, row) && obstacles.isFree(column, toRow)));
            if (passable && cost(toColumn, toRow) == 0) {
                int cell = obstacles.index(toColumn, toRow);
                costs[cell] = (char) (cost(column, row) + (direction.isDiagonal() ? DIAGONAL : STRAIGHT));
                enqueue(cell, greedy ? estimate(goalColumn - toColumn, goalRow - toRow) : costs[cell]);
            }
        }
    }

    private static int estimate(int columns, int rows) {
        return Math.max(Math.abs(columns), Math.abs(rows)) + Math.min(Math.abs(columns), Math.abs(rows)) / 4;
    }

    private void enqueue(int cell, int key) {
        below[cell] = stackTops[key];
        stackTops[key] = cell;
        lowestKey = Math.min(lowestKey, key);
        highestKey = Math.max(highestKey, key);
    }

    private int dequeue() {
        while (lowestKey < highestKey && stackTops[lowestKey] == NONE) {
            lowestKey++;
        }
        int cell = stackTops[lowestKey];
        if (cell != NONE) {
            stackTops[lowestKey] = below[cell];
        }
        return cell;
    }
}
