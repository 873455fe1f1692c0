package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;
import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.mul;

import java.util.Arrays;
import trece.vga.Bitmap;
import trece.vga.raster.Rect;

/** The window that is being painted: its pixels, its camera, and the rows of each column that are still open. */
final class Mode8View {
    /** Half of the horizontal field of view, in steps: 36 degrees. */
    static final int HALF_FIELD = 205;

    /** The cotangent of {@link #HALF_FIELD}, in fixed point. */
    private static final int FOCAL_RATIO = 90203;

    private static final int MAX_TILT = 127;

    byte[] pixels = new byte[0];

    /** The distance in {@link #pixels} from one row to the next. */
    int stride;

    int width;
    int height;

    int cameraX;
    int cameraY;
    int heading;

    /** The fixed-point height of the eye. */
    int eye;

    /** The row that is level with the eye. */
    int horizon;

    /** Pixels per unit of height at a depth of 1, in fixed point. */
    int zoom;

    /** Each column's opening is the rows from its top up to but not including its bottom. */
    int[] openTop = new int[0];

    int[] openBottom = new int[0];

    /** How many times a column has been closed. One column can count twice, which ends the painting early as in DIV. */
    int closedColumns;

    private int origin;

    /** Half of the view's width at a depth of 1. */
    private int spread;

    /** Starts on an area that lies within the screen, with every column open. */
    void open(Bitmap screen, Rect area, int aspect) {
        pixels = screen.pixels();
        stride = screen.width();
        origin = area.top() * stride + area.left();
        width = area.width();
        height = area.height();
        int focalLength = width / 2 * FOCAL_RATIO;
        zoom = mul(focalLength, aspect);
        spread = div(width << 15, focalLength);
        if (openTop.length < width) {
            openTop = new int[width];
            openBottom = new int[width];
        }
        Arrays.fill(openTop, 0);
        Arrays.fill(openBottom, height);
        closedColumns = 0;
    }

    /** Looking up or down shears the view: it only moves the horizon. */
    void aim(Billboard camera, int eyeHeight, int tilt) {
        cameraX = camera.x;
        cameraY = camera.y;
        heading = camera.heading;
        eye = camera.lift + fixed(eyeHeight);
        horizon = ((Math.max(tilt, -MAX_TILT) + MAX_TILT) * height) >> 8;
    }

    /** The index in {@link #pixels} of a pixel of the window. */
    int indexOf(int column, int row) {
        return origin + row * stride + column;
    }

    /** Projects a place, as if the camera were turned right by {@code extraTurn} steps. */
    void project(int x, int y, int extraTurn, Projection into) {
        int cos = StepAngles.cos(extraTurn - heading);
        int sin = StepAngles.sin(extraTurn - heading);
        int depth = mul(x - cameraX, cos) - mul(y - cameraY, sin);
        int side = mul(x - cameraX, sin) + mul(y - cameraY, cos);
        int halfWidth = mul(spread, depth);
        into.depth = depth;
        into.pastLeft = side - halfWidth;
        into.pastRight = side + halfWidth;
        into.columnWidth = 2 * halfWidth / width;
        into.bearing = StepAngles.bearing(depth, side);
    }
}
