package trece.vga.mode8;

import static trece.vga.mode8.FixedPoint.div;

import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.raster.Rect;

/**
 * Draws a world of sectors as DIV 2 does, pixel for pixel. It is a portal renderer that works from near to far:
 *
 * <ol>
 *   <li>{@link SectorVisitor} projects the walls and sprites of the camera's sector into the {@link PieceQueue}.
 *   <li>The queue gives up its nearest piece. {@link WallPainter} paints a wall with its floor and ceiling, and narrows
 *       the open rows of its columns. If the sector behind the wall shows, that is visited too.
 *   <li>{@link BillboardPainter} clips a sprite to the open rows and keeps the slices on the {@link SliceStack}.
 *   <li>When the queue is empty or every column is closed, the slices are painted from far to near.
 * </ol>
 *
 * <p>It keeps nothing from one window to the next, and allocates only when a window is larger than any before.
 */
public final class Mode8Renderer {
    /** The shape of a monitor, 4:3, in fixed point. */
    private static final int MONITOR_SHAPE = 87381;

    private final BlendTable blend;
    private final Mode8View view = new Mode8View();
    private final PieceQueue pieces = new PieceQueue();
    private final SliceStack slices = new SliceStack();
    private final SectorVisitor visitor = new SectorVisitor(view, pieces);
    private final SkyPainter sky;
    private final FlatPainter flats;
    private final WallPainter walls;
    private final BillboardPainter billboards;

    public Mode8Renderer(Lighting lighting, BlendTable blend) {
        this.blend = blend;
        sky = new SkyPainter(view, lighting);
        flats = new FlatPainter(view, lighting, sky);
        walls = new WallPainter(view, lighting, sky, flats, slices);
        billboards = new BillboardPainter(view, lighting, slices);
    }

    /** The fixed-point width of a pixel over its height, when a screen of this size fills a monitor. */
    public static int aspectOf(int width, int height) {
        return div(MONITOR_SHAPE, div(width, height));
    }

    /**
     * Sets the viewpoint of the next {@link #paint}, and says whether the area can be painted: it must be at least 2 wide
     * and wholly on the screen.
     *
     * @param eyeHeight whole units above the camera's lift
     * @param tilt from -128, looking down, to 128
     */
    public boolean aim(Bitmap screen, Rect area, int aspect, Billboard camera, int eyeHeight, int tilt) {
        if (area.width() < 2
                || area.height() < 1
                || !screen.contains(area.left(), area.top())
                || !screen.contains(area.right() - 1, area.bottom() - 1)) {
            return false;
        }
        view.open(screen, area, aspect);
        view.aim(camera, eyeHeight, tilt);
        return true;
    }

    /**
     * Paints from the camera's sector outward, with the sprites that billboards have for this window number.
     *
     * @return how many extra projections walls that are edge on have taken. A wall of no length takes 2048, so an absurd
     *     world can take seconds, which the caller should account for
     */
    public int paint(Sector cameraSector, Mode8Image skyImage, int window) {
        sky.startWindow(skyImage);
        flats.startWindow();
        pieces.clear();
        visitor.startWindow(window);
        visitor.visit(cameraSector);
        while (!pieces.isEmpty() && view.closedColumns < view.width) {
            Piece piece = pieces.takeNearest();
            if (piece.wall != null) {
                Sector behind = walls.paint(piece, piece.wall);
                if (behind != null) {
                    visitor.visit(behind);
                }
            } else if (piece.billboard != null) {
                billboards.paint(piece, piece.billboard, window);
            }
        }
        sky.flush();
        slices.paint(view, blend);
        return visitor.retries();
    }
}
