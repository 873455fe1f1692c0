package trece.vm.devices.video.playfield;

import trece.vga.raster.Rect;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.screen.ScreenBuffers;

/** A scroll or a mode 7: while it is active, a layer that fills a rectangle of the screen. */
public abstract sealed class Playfield implements Stateful permits ScrollPlayfield, Mode7Playfield {
    /** How many there are of each kind. */
    public static final int COUNT = 10;

    /** Offsets of the fields that {@code scroll[n]} and {@code m7[n]} have in common. */
    private static final int Z = 0;

    private static final int CAMERA = 1;

    final RenderContext render;
    final int number;
    final Rect area = new Rect();

    private final int[] cells;
    private final int record;

    Playfield(RenderContext render, int number, int record) {
        this.render = render;
        this.number = number;
        this.record = record;
        cells = render.context().memory().cells();
    }

    public abstract boolean isActive();

    /** Paints an active playfield with its processes. */
    public abstract void paint();

    /** Deactivates it, and releases its graphics. */
    abstract void stop();

    public final int z() {
        return field(Z);
    }

    final int camera() {
        return field(CAMERA);
    }

    /** A field of the program's {@code scroll[n]} or {@code m7[n]}. */
    final int field(int offset) {
        return cells[record + offset];
    }

    final void setField(int offset, int value) {
        cells[record + offset] = value;
    }

    /** A variable of a process. */
    final int local(int id, int offset) {
        return cells[id + offset];
    }

    final void setLocal(int id, int offset, int value) {
        cells[id + offset] = value;
    }

    final void saveArea(StateWriter out) {
        out.putInt(area.left());
        out.putInt(area.top());
        out.putInt(area.right());
        out.putInt(area.bottom());
    }

    final void loadArea(StateReader in) {
        int left = in.getInt(0, ScreenBuffers.MAX_WIDTH - 1);
        int top = in.getInt(0, ScreenBuffers.MAX_HEIGHT - 1);
        area.set(left, top, in.getInt(left + 1, ScreenBuffers.MAX_WIDTH), in.getInt(top + 1, ScreenBuffers.MAX_HEIGHT));
    }
}
