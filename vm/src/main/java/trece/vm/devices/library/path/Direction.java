package trece.vm.devices.library.path;

/** The directions to a neighbouring cell, in the order in which DIV tries them. */
enum Direction {
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP(0, -1),
    DOWN(0, 1),
    UP_LEFT(-1, -1),
    DOWN_LEFT(-1, 1),
    UP_RIGHT(1, -1),
    DOWN_RIGHT(1, 1);

    /** Unlike {@code values()}, it is not copied at each use. */
    static final Direction[] ALL = values();

    final int dx;
    final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    boolean isDiagonal() {
        return dx != 0 && dy != 0;
    }
}
