package trece.vm.devices.video.mode8;

import trece.vga.mode8.Billboard;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * The position, size and sector of a {@code c_m8} process. There is one object for each slot, which its processes reuse. It
 * is in the world while it has a sector. Lengths and heights are fixed point.
 */
final class Body extends Billboard {
    /** A report of no wall or no sector. */
    static final int NONE = -1;

    final int id;

    /** Which of the slot's processes it belongs to. */
    int generation;

    /** Whether that process's {@code ctype} was {@code c_m8} when the last frame was painted. */
    boolean claimed;

    /** The height of its feet. */
    int base;

    int height;
    int radius;

    /** The highest step that it can climb. */
    int maxStep;

    /** The numbers that {@code m8_wall}, {@code m8_sector} and {@code m8_nextsector} receive. */
    int reportedWall = NONE;

    int reportedSector = NONE;
    int reportedNextSector = NONE;

    Body(int id) {
        this.id = id;
    }

    /** Saves all but the sector, and the sprites, which are chosen again before each painting. */
    void save(StateWriter out) {
        out.putInt(generation);
        out.putInt(x);
        out.putInt(y);
        out.putInt(base);
        out.putInt(lift);
        out.putInt(heading);
        out.putInt(height);
        out.putInt(radius);
        out.putInt(maxStep);
        out.putInt(reportedWall);
        out.putInt(reportedSector);
        out.putInt(reportedNextSector);
    }

    void load(StateReader in) {
        generation = in.getInt();
        x = in.getInt();
        y = in.getInt();
        base = in.getInt();
        lift = in.getInt();
        heading = in.getInt();
        height = in.getInt();
        radius = in.getInt();
        maxStep = in.getInt();
        reportedWall = in.getInt();
        reportedSector = in.getInt();
        reportedNextSector = in.getInt();
    }
}
