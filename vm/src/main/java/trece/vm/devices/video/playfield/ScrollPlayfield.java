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
 * One scroll: a front plane, perhaps a back plane, and processes over both. The positions are the console's own. The
 * program sees copies of them, and its assignments to those are requests.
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

    /** Where the back plane is or last was: as in DIV, that outlives the plane. */
    private int backX;

    private int backY;

    ScrollPlayfield(RenderContext render, Regions regions, int number) {
        super(render, number, Global.SCROLL + number * RECORD_CELLS);
        this.regions = regions;
        planes = new ScrollPlanes(render.store(), area);
    }

    @Override
    public boolean isActive() {
        return front != null;
    }

    /** The window on the screen. */
    public Rect area() {
        return area;
    }

    /** What is added to a process's x to get its place on the screen. */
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
        render.sprites().listWindow(CoordinateType.SCROLL, number, order);
        for (int place = 0; place < order.size() && order.key(place) != Integer.MIN_VALUE; place++) {
            render.sprites().paintMoved(order.item(place), offsetX(), offsetY(), render.visible(area));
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

    /** Follows the camera or, with none, obeys the program's requests. */
    void update() {
        if (front == null) {
            return;
        }
        if (camera() == 0) {
            obey(front, X0);
            if (back != null) {
                obey(back, X1);
            }
        } else if (render.context().thinkers().isSlot(camera())) {
            follow(front, camera());
        }
    }

    private void obey(ScrollPlane plane, int copies) {
        int dx = field(copies) - plane.x();
        int dy = field(copies + 1) - plane.y();
        if (dx != 0 || dy != 0) {
            move(plane, copies, dx, dy);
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

    /** How far to move on one axis, given the camera's place on the screen. */
    private int stepToward(int place, boolean across) {
        int middle = across ? area.left() + area.width() / 2 : area.top() + area.height() / 2;
        int step = Regions.exists(field(REGION1)) ? beyond(field(REGION1), place, across) : place - middle;
        if (!Regions.exists(field(REGION2))) {
            return step;
        }
        int escaped = beyond(field(REGION2), place, across);
        if (escaped != 0) {
            return escaped;
        }
        int speed = field(SPEED);
        return speed > 0 ? Math.max(-speed, Math.min(step, speed)) : step;
    }

    private int beyond(int region, int place, boolean across) {
        regions.get(region, zone);
        int first = across ? zone.left() : zone.top();
        int last = (across ? zone.right() : zone.bottom()) - 1;
        if (place < first) {
            return place - first;
        }
        return place > last ? place - last : 0;
    }

    /** A reload sets all four copies, so a long jump of the front loses a request for the back. */
    private void move(ScrollPlane plane, int copies, int dx, int dy) {
        if (plane.move(dx, dy)) {
            publishAll();
        } else {
            publish(copies, plane.x(), plane.y());
        }
    }

    private void publishAll() {
        if (front != null) {
            publish(X0, front.x(), front.y());
        }
        publish(X1, back == null ? backX : back.x(), back == null ? backY : back.y());
    }

    private void publish(int copies, int x, int y) {
        setField(copies, x);
        setField(copies + 1, y);
        if (copies == X1) {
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
