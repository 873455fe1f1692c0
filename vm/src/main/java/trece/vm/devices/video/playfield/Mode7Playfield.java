package trece.vm.devices.video.playfield;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.raster.Mode7Plane;
import trece.vga.raster.Rect;
import trece.vga.raster.Trig;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/** One mode 7: a map seen as a floor from behind a camera, with processes standing on it. */
public final class Mode7Playfield extends Playfield {
    private static final int HEIGHT = 2;
    private static final int DISTANCE = 3;
    private static final int HORIZON = 4;
    private static final int FOCUS = 5;
    private static final int COLOR = 6;
    private static final int RECORD_CELLS = 7;

    /** The eye's position is in 16.16 fixed point. */
    private static final int ONE = 1 << 16;

    /** Processes are placed in sixteenths of a map pixel. */
    private static final int FINE = 16;

    /** The width of window for which {@code focus} is the focal length. */
    private static final int FOCUS_WIDTH = 320;

    /** Nearer or farther than these, in sixteenths, a process is not seen. */
    private static final int MIN_DEPTH = 32;

    private static final int MAX_REACH = 44_800;

    /** The height of the ruler by which DIV measures the scale at a depth. */
    private static final int RULER = 1000;

    /** DIV's 2 pi. */
    private static final double RADIANS_IN_TURN = 6.2831853;

    private @Nullable Mode7Plane ground;
    private int eyeX;
    private int eyeY;
    private float heading;

    /** How far right of the line of sight each process is, by its place in the order of {@code z}. */
    private int[] sides = new int[0];

    Mode7Playfield(RenderContext render, int number) {
        super(render, number, Global.M7 + number * RECORD_CELLS);
    }

    @Override
    public boolean isActive() {
        return ground != null;
    }

    @Override
    public void paint() {
        int camera = camera();
        if (ground == null || !render.context().thinkers().isSlot(camera)) {
            return;
        }
        int angle = reduceAngle(camera);
        double radians = angle * Trig.UNIT;
        int distance = field(DISTANCE) * ONE;
        heading = (float) radians;
        eyeX = fixed(camera, Local.X) - Trig.cosTimes(radians, distance);
        eyeY = fixed(camera, Local.Y) + Trig.sinTimes(radians, distance);
        int focalLength = area.width() * field(FOCUS) / FOCUS_WIDTH;
        ground.lookFrom(eyeX, eyeY, angle * Mode7Plane.TURN / SpriteAttributes.TURN, field(HEIGHT), focalLength);
        ground.paint(render.screen().buffer(), area, field(HORIZON), field(COLOR));
        render.context().hooks().afterMode7Ground();
        paintProcesses();
    }

    void setHorizon(int row) {
        setField(HORIZON, row);
    }

    void start(Rect region, Graphic map, @Nullable Graphic outside) {
        area.set(region);
        ground = new Mode7Plane(map, outside);
        render.store().hold(map);
        if (ground.tile() != null) {
            render.store().hold(ground.tile());
        }
    }

    @Override
    void stop() {
        if (ground != null) {
            render.store().release(ground.map());
            if (ground.tile() != null) {
                render.store().release(ground.tile());
            }
        }
        ground = null;
    }

    /** Brings the camera's own variable into 0..360000, both included. */
    private int reduceAngle(int camera) {
        int angle = local(camera, Local.ANGLE);
        int reduced = angle > 0 ? (angle - 1) % SpriteAttributes.TURN + 1 : Math.floorMod(angle, SpriteAttributes.TURN);
        setLocal(camera, Local.ANGLE, reduced);
        return reduced;
    }

    private int fixed(int id, int coordinate) {
        int resolution = local(id, Local.RESOLUTION);
        return resolution > 0 ? local(id, coordinate) * 256 / resolution * 256 : local(id, coordinate) * ONE;
    }

    private int fine(int id, int coordinate) {
        return local(id, coordinate) * FINE / Math.max(local(id, Local.RESOLUTION), 1);
    }

    /** The second sort keeps the order of the first, so {@code z} decides at equal depth. */
    private void paintProcesses() {
        StableRadixSorter byZ = render.byZ();
        StableRadixSorter byDistance = render.byDistance();
        render.sprites().listWindow(CoordinateType.MODE7, number, byZ);
        if (sides.length < byZ.size()) {
            sides = new int[2 * byZ.size()];
        }
        byDistance.clear();
        for (int place = 0; place < byZ.size(); place++) {
            project(byZ.item(place), place, byDistance);
        }
        byDistance.sort();
        for (int i = 0; i < byDistance.size(); i++) {
            int place = byDistance.item(i);
            paintProcess(byZ.item(place), byDistance.key(i), sides[place]);
        }
    }

    private void project(int id, int place, StableRadixSorter byDistance) {
        int dx = fine(id, Local.X) - eyeX / (ONE / FINE);
        int dy = eyeY / (ONE / FINE) - fine(id, Local.Y);
        if (Math.abs(dx) + Math.abs(dy) > MAX_REACH) {
            return;
        }
        int range = (int) Math.sqrt(dx * dx + dy * dy);
        double bearing = heading - StrictMath.atan2(dy, dx);
        int depth = Trig.cosTimes(bearing, range);
        if (depth >= MIN_DEPTH) {
            sides[place] = Trig.sinTimes(bearing, range);
            byDistance.add(depth, place);
        }
    }

    /** DIV measures x from the middle of the screen, not of the window. */
    private void paintProcess(int id, int depth, int side) {
        Graphic graphic = graphicOf(id);
        if (graphic == null) {
            return;
        }
        int focalLength = field(FOCUS) * area.width() * FINE / FOCUS_WIDTH;
        int belowEye = field(HEIGHT) - local(id, Local.HEIGHT);
        int drop = drop(belowEye, depth, focalLength);
        int x = render.screen().width() / 2 + focalLength * side / (depth * FINE);
        int y = area.top() + field(HORIZON) + drop;
        int size = local(id, Local.SIZE) * (drop(belowEye + RULER, depth, focalLength) - drop) / RULER;
        render.sprites().paintStanding(graphic, x, y, size, local(id, Local.FLAGS), render.visible(area));
    }

    /** How many rows below the horizon a point is seen; its height is in quarters of a map pixel. */
    private static int drop(int belowEye, int depth, int focalLength) {
        return (belowEye - belowEye * (depth - focalLength) / depth) / 4;
    }

    /** A process with views that faces the way the camera does shows the view for a quarter turn. */
    private @Nullable Graphic graphicOf(int id) {
        SpriteAttributes attributes = render.attributes();
        if (attributes.hasViews(id)) {
            if (attributes.viewCount(id) == 0) {
                return null;
            }
            int turned = (int) ((local(id, Local.ANGLE) * Trig.UNIT - heading) * Mode7Plane.TURN / RADIANS_IN_TURN);
            int direction = Math.floorMod(turned + Mode7Plane.TURN / 4, Mode7Plane.TURN);
            setLocal(id, Local.GRAPH, attributes.pickView(id, direction, Mode7Plane.TURN));
        }
        return attributes.find(id, local(id, Local.GRAPH));
    }

    @Override
    public void save(StateWriter out) {
        out.putBoolean(ground != null);
        if (ground != null) {
            saveArea(out);
            render.store().saveReference(out, ground.map());
            out.putBoolean(ground.tile() != null);
            if (ground.tile() != null) {
                render.store().saveReference(out, ground.tile());
            }
        }
    }

    @Override
    public void load(StateReader in) {
        stop();
        if (in.getBoolean()) {
            loadArea(in);
            GraphicStore store = render.store();
            start(area, store.loadReference(in), in.getBoolean() ? store.loadReference(in) : null);
        }
    }
}
