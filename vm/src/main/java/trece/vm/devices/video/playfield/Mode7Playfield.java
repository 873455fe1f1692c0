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

/**
 * One mode 7: a map drawn as a floor in perspective from behind a camera process, with processes as billboards on it.
 */
public final class Mode7Playfield extends Playfield {
    private static final int HEIGHT = 2;
    private static final int DISTANCE = 3;
    private static final int HORIZON = 4;
    private static final int FOCUS = 5;
    private static final int COLOR = 6;
    private static final int RECORD_CELLS = 7;

    /** The eye's position is in 16.16 fixed point. */
    private static final int ONE = 1 << 16;

    /** Processes are projected in sixteenths of a map pixel. */
    private static final int SUBPIXELS = 16;

    /** The viewport width at which {@code focus} equals the focal length. */
    private static final int FOCUS_WIDTH = 320;

    /** The near and far limits of visibility, in sixteenths of a map pixel. */
    private static final int MIN_DEPTH = 32;

    private static final int MAX_REACH = 44_800;

    /** DIV finds the scale at a depth by projecting a vertical line of this height. */
    private static final int REFERENCE_HEIGHT = 1000;

    /** DIV's 2 pi. */
    private static final double RADIANS_IN_TURN = 6.2831853;

    private @Nullable Mode7Plane plane;
    private int eyeX;
    private int eyeY;
    private float heading;

    /** Each process's distance to the right of the line of sight, by its index in z order. */
    private int[] lateralOffsets = new int[0];

    Mode7Playfield(RenderContext render, int number) {
        super(render, number, render.context().memory().address(Global.M7) + number * RECORD_CELLS);
    }

    @Override
    public boolean isActive() {
        return plane != null;
    }

    @Override
    public void paint() {
        int camera = camera();
        if (plane == null || !render.context().thinkers().isSlot(camera)) {
            return;
        }
        int angle = normaliseAngle(camera);
        double radians = angle * Trig.UNIT;
        int distance = field(DISTANCE) * ONE;
        heading = (float) radians;
        eyeX = fixed(camera, Local.X) - Trig.cosTimes(radians, distance);
        eyeY = fixed(camera, Local.Y) + Trig.sinTimes(radians, distance);
        int focalLength = area.width() * field(FOCUS) / FOCUS_WIDTH;
        plane.setCamera(eyeX, eyeY, angle * Mode7Plane.TURN / SpriteAttributes.TURN, field(HEIGHT), focalLength);
        plane.paint(render.screen().buffer(), area, field(HORIZON), field(COLOR));
        render.context().hooks().afterMode7Ground();
        paintProcesses();
    }

    void setHorizon(int row) {
        setField(HORIZON, row);
    }

    void start(Rect region, Graphic map, @Nullable Graphic outside) {
        area.set(region);
        plane = new Mode7Plane(map, outside);
        render.store().retain(map);
        if (plane.tile() != null) {
            render.store().retain(plane.tile());
        }
    }

    @Override
    void stop() {
        if (plane != null) {
            render.store().release(plane.map());
            if (plane.tile() != null) {
                render.store().release(plane.tile());
            }
        }
        plane = null;
    }

    /** Normalises the camera's {@code angle} variable to 0..360000, both included, and returns it. */
    private int normaliseAngle(int camera) {
        int angle = local(camera, Local.ANGLE);
        int reduced = angle > 0 ? (angle - 1) % SpriteAttributes.TURN + 1 : Math.floorMod(angle, SpriteAttributes.TURN);
        setLocal(camera, Local.ANGLE, reduced);
        return reduced;
    }

    private int fixed(int id, int coordinate) {
        int resolution = local(id, Local.RESOLUTION);
        return resolution > 0 ? local(id, coordinate) * 256 / resolution * 256 : local(id, coordinate) * ONE;
    }

    private int subpixel(int id, int coordinate) {
        return local(id, coordinate) * SUBPIXELS / Math.max(local(id, Local.RESOLUTION), 1);
    }

    /** Paints the processes from far to near. The sort by depth is stable, so {@code z} decides at equal depth. */
    private void paintProcesses() {
        StableRadixSorter byZ = render.byZ();
        StableRadixSorter byDistance = render.byDistance();
        render.sprites().listPlayfield(CoordinateType.MODE7, number, byZ);
        if (lateralOffsets.length < byZ.size()) {
            lateralOffsets = new int[2 * byZ.size()];
        }
        byDistance.clear();
        for (int index = 0; index < byZ.size(); index++) {
            project(byZ.item(index), index, byDistance);
        }
        byDistance.sort();
        for (int i = 0; i < byDistance.size(); i++) {
            int index = byDistance.item(i);
            paintProcess(byZ.item(index), byDistance.key(i), lateralOffsets[index]);
        }
    }

    private void project(int id, int index, StableRadixSorter byDistance) {
        int dx = subpixel(id, Local.X) - eyeX / (ONE / SUBPIXELS);
        int dy = eyeY / (ONE / SUBPIXELS) - subpixel(id, Local.Y);
        if (Math.abs(dx) + Math.abs(dy) > MAX_REACH) {
            return;
        }
        int range = (int) Math.sqrt(dx * dx + dy * dy);
        double bearing = heading - StrictMath.atan2(dy, dx);
        int depth = Trig.cosTimes(bearing, range);
        if (depth >= MIN_DEPTH) {
            lateralOffsets[index] = Trig.sinTimes(bearing, range);
            byDistance.add(depth, index);
        }
    }

    /** DIV measures x from the middle of the screen, not of the viewport. */
    private void paintProcess(int id, int depth, int lateralOffset) {
        Graphic graphic = graphicOf(id);
        if (graphic == null) {
            return;
        }
        int focalLength = field(FOCUS) * area.width() * SUBPIXELS / FOCUS_WIDTH;
        int belowEye = field(HEIGHT) - local(id, Local.HEIGHT);
        int rowsBelowHorizon = rowsBelowHorizon(belowEye, depth, focalLength);
        int x = render.screen().width() / 2 + focalLength * lateralOffset / (depth * SUBPIXELS);
        int y = area.top() + field(HORIZON) + rowsBelowHorizon;
        int size = local(id, Local.SIZE)
                * (rowsBelowHorizon(belowEye + REFERENCE_HEIGHT, depth, focalLength) - rowsBelowHorizon)
                / REFERENCE_HEIGHT;
        render.sprites().paintBillboard(graphic, x, y, size, local(id, Local.FLAGS), render.visible(area));
    }

    /** Projects a height, in quarters of a map pixel below the eye, to a number of rows below the horizon. */
    private static int rowsBelowHorizon(int belowEye, int depth, int focalLength) {
        return (belowEye - belowEye * (depth - focalLength) / depth) / 4;
    }

    /**
     * The graphic to paint. With {@code xgraph}, a process that faces the same way as the camera shows its view for
     * 90°.
     */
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
        out.putBoolean(plane != null);
        if (plane != null) {
            saveArea(out);
            render.store().saveReference(out, plane.map());
            out.putBoolean(plane.tile() != null);
            if (plane.tile() != null) {
                render.store().saveReference(out, plane.tile());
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
