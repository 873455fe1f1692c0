package trece.vm.devices.library.path;

/**
 * The program's table of x, y pairs. As in DIV, the route is built backward from the table's end, then moved to its
 * start.
 */
final class Route {
    private final int[] cells;
    private int table;
    private int capacity;
    private int points;
    private int firstX;
    private int firstY;

    Route(int[] cells) {
        this.cells = cells;
    }

    void begin(int table, int tableCells) {
        this.table = table;
        capacity = tableCells / 2;
        points = 0;
    }

    int firstX() {
        return firstX;
    }

    int firstY() {
        return firstY;
    }

    void prepend(int x, int y) {
        firstX = x;
        firstY = y;
        if (++points <= capacity) {
            store(capacity - points, x, y);
        }
    }

    /** Returns the number of points, or 0 if they do not fit. */
    int finish() {
        if (points > capacity) {
            return 0;
        }
        System.arraycopy(cells, table + 2 * (capacity - points), cells, table, 2 * points);
        return points;
    }

    /** Stores a route of one point, without touching the end of the table. */
    int storeOnly(int x, int y) {
        if (capacity == 0) {
            return 0;
        }
        store(0, x, y);
        return 1;
    }

    private void store(int pair, int x, int y) {
        cells[table + 2 * pair] = x;
        cells[table + 2 * pair + 1] = y;
    }
}
