package trece.vm.devices.video.playfield;

import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vga.raster.ScrollPlane;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.sprite.CoordinateType;

/**
 * One scroll: a front plane, an optional back plane, and processes over both.
 *
 * <p>The planes hold the real positions. The program's {@code x0}, {@code y0}, {@code x1} and {@code y1} are copies: if
 * there is no camera, the next update moves the planes to the values assigned to them.
 */
public final class ScrollPlayfield extends Playfield {
    private static final int RATIO = 2;
    private static final int SPEED = 3;
    private static final int REGION1 = 4;
    private static final int REGION2 = 5;
    private static final int X0 = 6;
    private static final int X1 = 8;
    private static final int Y1 = 9;
    private static final int RECORD_CELLS = 10;

    /** The back plane's two bits of the flags follow the front's. */
    private static final int BACK_FLAGS_SHIFT = 2;

    private final Regions regions;
    private final ScrollPlanes planes;
    private final Rect zone = new Rect();
    private @Nullable ScrollPlane front;
    private @Nullable ScrollPlane back;

    /** The back plane's position. As in DIV, it keeps its value after the plane is closed. */
    private int backX;

    private int backY;

    ScrollPlayfield(RenderContext render, Regions regions, int number) {
        super(render, number, render.context().memory().address(Global.SCROLL) + number * RECORD_CELLS);
        this.regions = regions;
        planes = new ScrollPlanes(render.store(), area);
    }

    @Override
    public boolean isActive() {
        return front != null;
    }

    /** The viewport on the screen. */
    public Rect area() {
        return area;
    }

    /** The offset from a process's x to its position on the screen. */
    public int offsetX() {
        return front == null ? 0 : area.left() - front.x();
    }

    public int offsetY() {
        return front == null ? 0 : area.top() - front.y();
    }

    @Override
    public void paint() {
        update();
        Rect clip = render.visible(area);
        Bitmap buffer = render.screen().buffer();
        if (front != null && back != null) {
            Blitter.copy(back.picture(), area.left(), area.top(), buffer, clip);
            Blitter.overlay(front.picture(), area.left(), area.top(), 0, buffer, clip);
        } else if (front != null) {
            Blitter.copy(front.picture(), area.left(), area.top(), buffer, clip);
        }
        render.context().hooks().afterScrollPlanes();
        StableRadixSorter order = render.byZ();
        render.sprites().listPlayfield(CoordinateType.SCROLL, number, order);
        for (int i = 0; i < order.size() && order.key(i) != Integer.MIN_VALUE; i++) {
            render.sprites().paintWithOffset(order.item(i), offsetX(), offsetY(), render.visible(area));
        }
    }

    void start(Rect region, Graphic frontMap, @Nullable Graphic backMap, int flags) {
        area.set(region);
        front = planes.openAtOrigin(frontMap, flags);
        back = backMap == null ? null : planes.openAtOrigin(backMap, flags >> BACK_FLAGS_SHIFT);
        publishAll();
    }

    @Override
    void stop() {
        closePlanes();
        for (int copy = X0; copy <= Y1; copy++) {
            setField(copy, 0);
        }
    }

    void refresh() {
        if (front != null) {
            front.reloadAt(front.x(), front.y());
            if (back != null) {
                back.reloadAt(backX, backY);
            }
            publishAll();
        }
    }

    /** Follows the camera or, if there is none, moves the planes to the positions that the program assigned. */
    void update() {
        if (front == null) {
            return;
        }
        if (camera() == 0) {
            applyAssignedPosition(front, X0);
            if (back != null) {
                applyAssignedPosition(back, X1);
            }
        } else if (render.context().thinkers().isSlot(camera())) {
            follow(front, camera());
        }
    }

    private void applyAssignedPosition(ScrollPlane plane, int xField) {
        int dx = field(xField) - plane.x();
        int dy = field(xField + 1) - plane.y();
        if (dx != 0 || dy != 0) {
            move(plane, xField, dx, dy);
        }
    }

    private void follow(ScrollPlane plane, int camera) {
        int resolution = local(camera, Local.RESOLUTION) == 0 ? 1 : local(camera, Local.RESOLUTION);
        int dx = stepToward(local(camera, Local.X) / resolution + offsetX(), true);
        int dy = stepToward(local(camera, Local.Y) / resolution + offsetY(), false);
        int oldX = plane.x();
        int oldY = plane.y();
        move(plane, X0, dx, dy);
        int ratio = field(RATIO);
        if (back != null && ratio != 0) {
            move(back, X1, (plane.x() - oldX) * 100 / ratio, (plane.y() - oldY) * 100 / ratio);
        }
    }

    /** How far to move on one axis, given the camera's position on the screen. */
    private int stepToward(int position, boolean horizontal) {
        int middle = horizontal ? area.left() + area.width() / 2 : area.top() + area.height() / 2;
        int step = Regions.exists(field(REGION1))
                ? distanceOutside(field(REGION1), position, horizontal)
                : position - middle;
        if (!Regions.exists(field(REGION2))) {
            return step;
        }
        int outside = distanceOutside(field(REGION2), position, horizontal);
        if (outside != 0) {
            return outside;
        }
        int speed = field(SPEED);
        return speed > 0 ? Math.max(-speed, Math.min(step, speed)) : step;
    }

    private int distanceOutside(int region, int position, boolean horizontal) {
        regions.get(region, zone);
        int first = horizontal ? zone.left() : zone.top();
        int last = (horizontal ? zone.right() : zone.bottom()) - 1;
        if (position < first) {
            return position - first;
        }
        return position > last ? position - last : 0;
    }

    /**
     * Moves a plane. As in DIV, a reload rewrites all four fields, so a long jump of the front discards an assignment
     * to x1.
     */
    private void move(ScrollPlane plane, int xField, int dx, int dy) {
        if (plane.move(dx, dy)) {
            publishAll();
        } else {
            publish(xField, plane.x(), plane.y());
        }
    }

    private void publishAll() {
        if (front != null) {
            publish(X0, front.x(), front.y());
        }
        publish(X1, back == null ? backX : back.x(), back == null ? backY : back.y());
    }

    private void publish(int xField, int x, int y) {
        setField(xField, x);
        setField(xField + 1, y);
        if (xField == X1) {
            backX = x;
            backY = y;
        }
    }

    private void closePlanes() {
        planes.close(front);
        planes.close(back);
        front = null;
        back = null;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(backX);
        out.putInt(backY);
        out.putBoolean(front != null);
        if (front != null) {
            saveArea(out);
            planes.save(out, front);
            out.putBoolean(back != null);
            if (back != null) {
                planes.save(out, back);
            }
        }
    }

    @Override
    public void load(StateReader in) {
        closePlanes();
        backX = in.getInt();
        backY = in.getInt();
        if (in.getBoolean()) {
            loadArea(in);
            front = planes.load(in);
            back = in.getBoolean() ? planes.load(in) : null;
        }
    }
}
