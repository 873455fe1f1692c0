package trece.vm.devices.video.mode8;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import trece.vga.BlendTable;
import trece.vga.mode8.Billboard;
import trece.vga.mode8.Lighting;
import trece.vga.mode8.Mode8Image;
import trece.vga.mode8.Mode8Renderer;
import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;

/** The ten windows on the world, each with its record of the global {@code m8}. */
final class Mode8Windows implements Stateful {
    /** The fields of a record of {@code m8}. Its first, {@code z}, has no effect. */
    private static final int CAMERA = 1;

    private static final int HEIGHT = 2;
    private static final int ANGLE = 3;
    private static final int RECORD_CELLS = 4;

    /** The eye is at least this far from the camera's feet and from the top of its head. */
    private static final int EYE_MARGIN = 8;

    private static final int MAX_TILT = 128;

    private static final int FUEL_PER_PROJECTION = 20;

    private final Watchdog watchdog;
    private final int[] cells;
    private final int firstRecord;
    private final ScreenBuffers screen;
    private final Regions regions;
    private final BlendTable blend;
    private final Lighting lighting;
    private final BodyTable bodies;
    private final int[] regionNumbers = new int[Billboard.WINDOWS];
    private final Rect area = new Rect();

    /** A bit for each window. */
    private int started;

    /** The shape of a pixel on the screen that the world was loaded on. */
    private int aspect;

    /** Made when first needed, since its buffers are large. */
    private @Nullable Mode8Renderer renderer;

    Mode8Windows(
            MachineContext context,
            ScreenBuffers screen,
            Regions regions,
            BlendTable blend,
            Lighting lighting,
            BodyTable bodies) {
        cells = context.memory().cells();
        firstRecord = context.memory().address(Global.M8);
        watchdog = context.watchdog();
        this.screen = screen;
        this.regions = regions;
        this.blend = blend;
        this.lighting = lighting;
        this.bodies = bodies;
    }

    static boolean exists(int window) {
        return window >= 0 && window < Billboard.WINDOWS;
    }

    /** A bit for each window that has been started. */
    int started() {
        return started;
    }

    int cameraOf(int window) {
        return cells[recordOf(window) + CAMERA];
    }

    /** Stops them all, and takes the shape of a pixel from the screen's present size. */
    void reset() {
        started = 0;
        aspect = Mode8Renderer.aspectOf(screen.width(), screen.height());
    }

    void start(int window, int camera, int region) {
        started |= 1 << window;
        regionNumbers[window] = region;
        cells[recordOf(window) + CAMERA] = camera;
    }

    void stop(int window) {
        started &= ~(1 << window);
    }

    void paint(Mode8Image sky) {
        for (int window = 0; started >> window != 0; window++) {
            Body camera = (started >> window & 1) == 0 ? null : bodies.of(cameraOf(window));
            if (camera != null) {
                paint(window, camera, sky);
            }
        }
    }

    private void paint(int window, Body camera, Mode8Image sky) {
        int record = recordOf(window);
        int cameraHeight = Math.max(cells[camera.id + Local.HEIGHT], 2 * EYE_MARGIN);
        int eyeHeight = Math.max(EYE_MARGIN, Math.min(cells[record + HEIGHT], cameraHeight - EYE_MARGIN));
        int tilt = Math.max(-MAX_TILT, Math.min(cells[record + ANGLE], MAX_TILT));
        cells[camera.id + Local.HEIGHT] = cameraHeight;
        cells[record + HEIGHT] = eyeHeight;
        cells[record + ANGLE] = tilt;

        if (renderer == null) {
            renderer = new Mode8Renderer(lighting, blend);
        }
        regions.get(regionNumbers[window], area);
        if (renderer.aim(screen.buffer(), area, aspect, camera, eyeHeight, tilt)) {
            watchdog.charge(FUEL_PER_PROJECTION * renderer.paint(requireNonNull(camera.sector()), sky, window));
        }
    }

    private int recordOf(int window) {
        return firstRecord + window * RECORD_CELLS;
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(started);
        out.putInt(aspect);
        for (int region : regionNumbers) {
            out.putInt(region);
        }
    }

    @Override
    public void load(StateReader in) {
        started = in.getInt(0, (1 << Billboard.WINDOWS) - 1);
        aspect = in.getInt();
        for (int window = 0; window < Billboard.WINDOWS; window++) {
            regionNumbers[window] = in.getInt(0, Regions.COUNT - 1);
        }
    }
}
