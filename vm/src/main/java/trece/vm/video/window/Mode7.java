package trece.vm.video.window;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.raster.Ground;
import trece.vga.raster.Rect;
import trece.vga.raster.Trig;
import trece.vm.memory.Global;
import trece.vm.memory.Local;
import trece.vm.process.Ranking;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.video.graphic.GraphicStore;
import trece.vm.video.sprite.CoordinateType;
import trece.vm.video.sprite.Looks;

/** One mode 7: a map seen as a floor from behind a camera, with processes standing on it. */
public final class Mode7 extends Window {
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

    private @Nullable Ground ground;
    private int eyeX;
    private int eyeY;
    private float heading;

    /** How far right of the line of sight each process is, by its place in the order of {@code z}. */
    private int[] sides = new int[0];

    Mode7(Stage stage, int number) {
        super(stage, number, Global.M7 + number * RECORD_CELLS);
    }

    @Override
    public boolean isActive() {
        return ground != null;
    }

    @Override
    public void paint() {
        int camera = camera();
        if (ground == null || !stage.bus().thinkers().isSlot(camera)) {
            return;
        }
        int angle = reduceAngle(camera);
        double radians = angle * Trig.UNIT;
        int distance = field(DISTANCE) * ONE;
        heading = (float) radians;
        eyeX = fixed(camera, Local.X) - Trig.cosTimes(radians, distance);
        eyeY = fixed(camera, Local.Y) + Trig.sinTimes(radians, distance);
        int focalLength = area.width() * field(FOCUS) / FOCUS_WIDTH;
        ground.lookFrom(eyeX, eyeY, angle * Ground.TURN / Looks.TURN, field(HEIGHT), focalLength);
        ground.paint(stage.screen().buffer(), area, field(HORIZON), field(COLOR));
        stage.bus().hooks().afterMode7Ground();
        paintProcesses();
    }

    void setHorizon(int row) {
        setField(HORIZON, row);
    }

    void start(Rect region, Graphic map, @Nullable Graphic outside) {
        area.set(region);
        ground = new Ground(map, outside);
        stage.store().hold(map);
        if (ground.tile() != null) {
            stage.store().hold(ground.tile());
        }
    }

    @Override
    void stop() {
        if (ground != null) {
            stage.store().release(ground.map());
            if (ground.tile() != null) {
                stage.store().release(ground.tile());
            }
        }
        ground = null;
    }

    /** Brings the camera's own variable into 0..360000, both included. */
    private int reduceAngle(int camera) {
        int angle = local(camera, Local.ANGLE);
        int reduced = angle > 0 ? (angle - 1) % Looks.TURN + 1 : Math.floorMod(angle, Looks.TURN);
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
        Ranking byZ = stage.byZ();
        Ranking byDistance = stage.byDistance();
        stage.sprites().listWindow(CoordinateType.MODE7, number, byZ);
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

    private void project(int id, int place, Ranking byDistance) {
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
        int x = stage.screen().width() / 2 + focalLength * side / (depth * FINE);
        int y = area.top() + field(HORIZON) + drop;
        int size = local(id, Local.SIZE) * (drop(belowEye + RULER, depth, focalLength) - drop) / RULER;
        stage.sprites().paintStanding(graphic, x, y, size, local(id, Local.FLAGS), stage.visible(area));
    }

    /** How many rows below the horizon a point is seen; its height is in quarters of a map pixel. */
    private static int drop(int belowEye, int depth, int focalLength) {
        return (belowEye - belowEye * (depth - focalLength) / depth) / 4;
    }

    /** A process with views that faces the way the camera does shows the view for a quarter turn. */
    private @Nullable Graphic graphicOf(int id) {
        Looks looks = stage.looks();
        if (looks.hasViews(id)) {
            if (looks.viewCount(id) == 0) {
                return null;
            }
            int turned = (int) ((local(id, Local.ANGLE) * Trig.UNIT - heading) * Ground.TURN / RADIANS_IN_TURN);
            int direction = Math.floorMod(turned + Ground.TURN / 4, Ground.TURN);
            setLocal(id, Local.GRAPH, looks.pickView(id, direction, Ground.TURN));
        }
        return looks.find(id, local(id, Local.GRAPH));
    }

    @Override
    public void save(StateWriter out) {
        out.putBoolean(ground != null);
        if (ground != null) {
            saveArea(out);
            stage.store().saveReference(out, ground.map());
            out.putBoolean(ground.tile() != null);
            if (ground.tile() != null) {
                stage.store().saveReference(out, ground.tile());
            }
        }
    }

    @Override
    public void load(StateReader in) {
        stop();
        if (in.getBoolean()) {
            loadArea(in);
            GraphicStore store = stage.store();
            start(area, store.loadReference(in), in.getBoolean() ? store.loadReference(in) : null);
        }
    }
}
