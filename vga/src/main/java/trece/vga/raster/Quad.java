package trece.vga.raster;

import static trece.vga.raster.Scanline.SHIFT;

import trece.vga.Graphic;

/** Rasterises a rotated sprite: a quadrilateral whose left and right sides are walked down from the top corner. */
final class Quad {
    private static final int CORNERS = 4;

    /** DIV holds rows and widths in 16 bits. */
    private static final int MAX_ROW = 32766;

    private static final int MAX_WIDTH = 32767;

    /** DIV scales by the float nearest to a hundredth. */
    private static final double PERCENT = 0.01f;

    private final Atan2Cache atan2Cache;
    private final int[] cornerX = new int[CORNERS];
    private final int[] cornerY = new int[CORNERS];
    private final int[] cornerU = new int[CORNERS];
    private final int[] cornerV = new int[CORNERS];
    private final Side leftSide = new Side();
    private final Side rightSide = new Side();
    private int top;
    private int bottom;

    Quad(Atan2Cache atan2Cache) {
        this.atan2Cache = atan2Cache;
    }

    /**
     * Rotates the graphic about its centre, mirrors it about {@code (x, y)}, and stores the bounding box in {@code
     * box}.
     */
    void place(Graphic graphic, int x, int y, int angle, int size, int flags, Rect box) {
        // Every cast matters: near right angles, DIV's single-precision rounding decides whole pixels.
        float radians = (float) (angle * Trig.UNIT);
        float scale = (float) (size * PERCENT);
        int highest = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            boolean onRight = corner == 1 || corner == 2;
            boolean below = corner >= 2;
            int u = (onRight ? graphic.width() - 1 : 0) - graphic.centreX();
            int v = (below ? graphic.height() - 1 : 0) - graphic.centreY();
            float distance = (float) (Math.sqrt(u * u + v * v) * scale);
            float direction = (float) (radians + atan2Cache.atan2(-v, u));
            int dx = Trig.cosTimes(direction, distance);
            int dy = Trig.sinTimes(direction, -distance);
            cornerX[corner] = (flags & Sprite.MIRROR_X) != 0 ? x - dx : x + dx;
            cornerY[corner] = (flags & Sprite.MIRROR_Y) != 0 ? y - dy : y + dy;
            cornerU[corner] = onRight ? (graphic.width() << SHIFT) - 1 : 0;
            cornerV[corner] = below ? (graphic.height() << SHIFT) - 1 : 0;
            highest = cornerY[corner] < cornerY[highest] ? corner : highest;
        }
        top = cornerY[highest];
        bottom = greatest(cornerY);
        box.set(least(cornerX), top, greatest(cornerX) + 1, bottom + 1);
        boolean reversed = Integer.bitCount(flags & (Sprite.MIRROR_X | Sprite.MIRROR_Y)) == 1;
        leftSide.start(highest, reversed ? 1 : -1);
        rightSide.start(highest, reversed ? -1 : 1);
    }

    void placeAs(Quad other) {
        for (int corner = 0; corner < CORNERS; corner++) {
            cornerX[corner] = other.cornerX[corner];
            cornerY[corner] = other.cornerY[corner];
            cornerU[corner] = other.cornerU[corner];
            cornerV[corner] = other.cornerV[corner];
        }
        top = other.top;
        bottom = other.bottom;
        leftSide.start(other.leftSide.topCorner, other.leftSide.turn);
        rightSide.start(other.rightSide.topCorner, other.rightSide.turn);
    }

    boolean hasRows() {
        return top < bottom && top >= -MAX_ROW && bottom <= MAX_ROW;
    }

    /** Sets the scanline to row {@code y}. Returns false for a row that DIV skips, such as a tip one pixel wide. */
    boolean row(int y, Scanline scanline) {
        int downLeft = leftSide.moveTo(y);
        int downRight = rightSide.moveTo(y);
        int left = leftSide.column(downLeft);
        int steps = rightSide.column(downRight) - left;
        if (steps < 1 || steps > MAX_WIDTH) {
            return false;
        }
        int u = leftSide.u(downLeft);
        int v = leftSide.v(downLeft);
        scanline.set(
                left,
                left + steps + 1,
                u,
                (rightSide.u(downRight) - u) / steps,
                v,
                (rightSide.v(downRight) - v) / steps);
        return true;
    }

    private static int least(int[] four) {
        return Math.min(Math.min(four[0], four[1]), Math.min(four[2], four[3]));
    }

    private static int greatest(int[] four) {
        return Math.max(Math.max(four[0], four[1]), Math.max(four[2], four[3]));
    }

    /** Walks the edges from the top corner to the first corner on the bottom row. */
    private final class Side {
        private int topCorner;
        private int turn;

        /**
         * The current edge covers the rows from {@code firstRow} up to {@code endRow}, where it ends at this corner.
         */
        private int corner;

        private int firstRow;
        private int endRow;
        private int firstX;
        private int firstU;
        private int firstV;
        private int slope;
        private int stepU;
        private int stepV;

        void start(int topCorner, int turn) {
            this.topCorner = topCorner;
            this.turn = turn;
            corner = topCorner;
            firstRow = top;
            endRow = top;
        }

        /** Finds the edge that covers a row, and returns how far down that edge the row is. */
        int moveTo(int y) {
            if (y < firstRow) {
                start(topCorner, turn);
            }
            while (y >= endRow) {
                nextEdge();
            }
            return y - firstRow;
        }

        int column(int down) {
            return (firstX + down * slope) >> SHIFT;
        }

        int u(int down) {
            return firstU + down * stepU;
        }

        int v(int down) {
            return firstV + down * stepV;
        }

        /**
         * Advances to the next edge. The bottom row is treated as one more edge, of zero length, at the side's last
         * corner.
         */
        private void nextEdge() {
            int from = corner;
            firstRow = cornerY[from];
            corner = firstRow == bottom ? from : (from + turn) & (CORNERS - 1);
            endRow = firstRow == bottom ? bottom + 1 : cornerY[corner];
            int rows = Math.max(endRow - firstRow, 1);
            slope = ((cornerX[corner] - cornerX[from]) << SHIFT) / rows;
            stepU = wholeSide(cornerU[corner] - cornerU[from]) / rows;
            stepV = wholeSide(cornerV[corner] - cornerV[from]) / rows;
            firstX = (cornerX[from] << SHIFT) + (slope < 0 ? 0xFFFF : 0);
            firstU = cornerU[from];
            firstV = cornerV[from];
        }

        /**
         * The far corners' texture coordinates are 1/65536 short of the graphic's size, but DIV's step uses the full
         * size.
         */
        private int wholeSide(int difference) {
            return difference + Integer.signum(difference);
        }
    }
}
