package trece.vm.devices.video.mode8;

import static trece.vga.mode8.FixedPoint.fixed;
import static trece.vga.mode8.FixedPoint.whole;

import trece.vga.format.WldFile;
import trece.vga.mode8.FixedPoint;
import trece.vga.mode8.StepAngles;
import trece.vga.raster.Sprite;
import trece.vm.core.memory.Local;

/**
 * Copies a process's variables to its body and back. A body's position is finer than the variables', and its fraction
 * survives for as long as the program leaves them alone.
 */
final class BodyVariables {
    private static final int MAX_STEP = 4095;

    /** With a {@code resolution}, DIV converts coordinates through 24.8 fixed point. */
    private static final int COARSE = 256;

    private final int[] cells;

    BodyVariables(int[] cells) {
        this.cells = cells;
    }

    /** The process's {@code resolution}, or 1 if that is less. */
    int resolution(int id) {
        return Math.max(cells[id + Local.RESOLUTION], 1);
    }

    /** The world's fixed-point x that the process's {@code x} stands for. */
    int worldX(int id) {
        return toWorld(cells[id + Local.X], resolution(id));
    }

    int worldY(int id) {
        return toWorld(WldFile.MAP_SIDE * resolution(id) - cells[id + Local.Y], resolution(id));
    }

    int worldZ(int id) {
        return fixed(cells[id + Local.Z]) / resolution(id);
    }

    /** Whether the process's {@code x} and {@code y} stand for where its body is. */
    boolean agreeOnPosition(Body body) {
        int x = worldX(body.id);
        int y = worldY(body.id);
        return resolution(body.id) == 1
                ? whole(body.x) == whole(x) && whole(body.y) == whole(y)
                : body.x == x && body.y == y;
    }

    /** Brings {@code angle} into one turn, and gives the body its heading and base. */
    void readPose(Body body) {
        int id = body.id;
        cells[id + Local.ANGLE] = Math.floorMod(cells[id + Local.ANGLE], StepAngles.MILLIDEGREES_PER_TURN);
        int steps = StepAngles.fromMillidegrees(cells[id + Local.ANGLE]);
        // DIV never lets a body face exactly along an axis.
        body.heading = steps % StepAngles.QUARTER_TURN == 0 ? steps + 1 : steps;
        body.base = worldZ(id);
    }

    /** Clamps {@code m8_step}, and gives the body its size and translucency. */
    void readShape(Body body) {
        int id = body.id;
        cells[id + Local.M8_STEP] = Math.max(0, Math.min(cells[id + Local.M8_STEP], MAX_STEP));
        body.height = fixed(cells[id + Local.HEIGHT]);
        body.radius = fixed(cells[id + Local.RADIUS]);
        body.maxStep = fixed(cells[id + Local.M8_STEP]);
        body.translucent = (cells[id + Local.FLAGS] & Sprite.TRANSLUCENT) != 0;
    }

    void write(Body body) {
        int id = body.id;
        cells[id + Local.M8_WALL] = body.reportedWall;
        cells[id + Local.M8_SECTOR] = body.reportedSector;
        cells[id + Local.M8_NEXTSECTOR] = body.reportedNextSector;
        int resolution = resolution(id);
        if (resolution == 1) {
            cells[id + Local.Z] = whole(body.base);
            cells[id + Local.X] = whole(body.x);
            cells[id + Local.Y] = WldFile.flipY(whole(body.y));
            return;
        }
        if (body.base != worldZ(id)) {
            cells[id + Local.Z] = body.base * resolution / FixedPoint.ONE;
        }
        if (!agreeOnPosition(body)) {
            cells[id + Local.X] = body.x / COARSE * resolution / COARSE;
            cells[id + Local.Y] = (WldFile.MAP_SIDE * COARSE - body.y / COARSE) * resolution / COARSE;
        }
    }

    private static int toWorld(int value, int resolution) {
        return resolution == 1 ? fixed(value) : value * COARSE / resolution * COARSE;
    }
}
