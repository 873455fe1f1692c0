package trece.vm.devices.video.screen;

import trece.vga.raster.Rect;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The 32 clipping regions. After {@code set_mode}, a region may extend beyond the screen. */
public final class Regions implements Stateful {
    public static final int COUNT = 32;

    private static final int EDGES = 4;

    private final FaultHandler faults;
    private final ScreenBuffers screen;
    private final int[] edges = new int[COUNT * EDGES];

    public Regions(FaultHandler faults, ScreenBuffers screen) {
        this.faults = faults;
        this.screen = screen;
        for (int region = 0; region < COUNT; region++) {
            setToScreen(region);
        }
    }

    public static boolean exists(int region) {
        return region >= 0 && region < COUNT;
    }

    /** Whether the region exists; raises error 108 if not. */
    public boolean check(int region) {
        if (!exists(region)) {
            faults.raise(DivError.BAD_REGION, Integer.toString(region));
        }
        return exists(region);
    }

    /** The backing array: for each region x0, x1, y0 and y1, where x1 and y1 are exclusive. */
    public int[] edges() {
        return edges;
    }

    /**
     * Stores an existing region in {@code into}, clamped to the largest screen, since a module can write any values.
     */
    public Rect get(int region, Rect into) {
        int at = region * EDGES;
        return into.set(edges[at], edges[at + 2], edges[at + 1], edges[at + 3])
                .intersect(0, 0, ScreenBuffers.MAX_WIDTH, ScreenBuffers.MAX_HEIGHT);
    }

    /**
     * Stores in {@code into} the part of a region that is on the screen, or the whole screen if there is no such
     * region.
     */
    public Rect clip(int region, Rect into) {
        return exists(region) ? get(region, into).intersect(screen.buffer()) : into.setToBounds(screen.buffer());
    }

    public void setToScreen(int region) {
        set(region, 0, 0, screen.width(), screen.height());
    }

    @Builtin(name = "define_region", doc = "Sets region 0 to 31 to a rectangle of the screen. Returns 1.")
    public int defineRegion(int region, int x, int y, int width, int height) {
        int left = Math.max(x, 0);
        int top = Math.max(y, 0);
        int cutWidth = Math.min(width + Math.min(x, 0), screen.width() - left);
        int cutHeight = Math.min(height + Math.min(y, 0), screen.height() - top);
        if (cutWidth < 0 || cutHeight < 0) {
            faults.raise(DivError.NEGATIVE_REGION, cutWidth + " by " + cutHeight + " of it is on the screen");
            return region;
        }
        if (!check(region)) {
            return 0;
        }
        set(region, left, top, cutWidth, cutHeight);
        return 1;
    }

    private void set(int region, int x, int y, int width, int height) {
        int at = region * EDGES;
        edges[at] = x;
        edges[at + 1] = x + width;
        edges[at + 2] = y;
        edges[at + 3] = y + height;
    }

    @Override
    public void save(StateWriter out) {
        out.putInts(edges);
    }

    @Override
    public void load(StateReader in) {
        in.getInts(edges);
    }
}
