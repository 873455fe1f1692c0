package trece.vm.devices.library.math;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.core.process.ThinkerList;
import trece.vm.devices.video.mode8.Mode8Device;
import trece.vm.devices.video.sprite.CoordinateType;

/** Angles, distances and movement, with y growing downward. These built-ins ignore {@code resolution}. */
public final class GeometryBuiltins {
    /** Below this sum of two sides, the sum of their squares fits an int. */
    private static final int MAX_SIDES = 46_000;

    private final Memory memory;
    private final int[] cells;
    private final ThinkerList thinkers;
    private final Mode8Device mode8;

    public GeometryBuiltins(MachineContext context, Mode8Device mode8) {
        this.mode8 = mode8;
        memory = context.memory();
        cells = memory.cells();
        thinkers = context.thinkers();
    }

    @Builtin(
            name = "get_distx",
            doc = "Returns the x component of a move of this angle and distance.",
            preservesMemory = true)
    public int getDistX(int angle, int distance) {
        return DivMath.scaledCosine(angle, distance);
    }

    @Builtin(
            name = "get_disty",
            doc = "Returns the y component, positive downward, of a move of this angle and distance.",
            preservesMemory = true)
    public int getDistY(int angle, int distance) {
        return -DivMath.scaledSine(angle, distance);
    }

    @Builtin(name = "advance", doc = "Moves the calling process along its own angle. In mode 8, walls stop it.")
    public int advance(int distance) {
        return xadvance(cells[thinkers.running() + Local.ANGLE], distance);
    }

    @Builtin(name = "xadvance", doc = "Moves the calling process along an angle.", origin = Builtin.Origin.DIV2)
    public int xadvance(int angle, int distance) {
        int id = thinkers.running();
        if (cells[id + Local.CTYPE] == CoordinateType.MODE8) {
            mode8.advance(id, angle, distance);
            return 0;
        }
        cells[id + Local.X] += getDistX(angle, distance);
        cells[id + Local.Y] += getDistY(angle, distance);
        return 0;
    }

    @Builtin(name = "fget_angle", doc = "Returns the angle from one point to another.", preservesMemory = true)
    public int fgetAngle(int x0, int y0, int x1, int y1) {
        return DivMath.direction(y0 - y1, x1 - x0);
    }

    @Builtin(
            name = "fget_dist",
            doc = "Returns the distance between two points.",
            preservesMemory = true,
            returnsCount = true)
    public int fgetDist(int x0, int y0, int x1, int y1) {
        int dx = Math.abs(x1 - x0);
        int dy = Math.abs(y1 - y0);
        int scale = 1;
        while (dx + dy >= MAX_SIDES) {
            dx /= 2;
            dy /= 2;
            scale *= 2;
        }
        return DivMath.truncate(Math.sqrt(dx * dx + dy * dy) * scale);
    }

    @Builtin(name = "get_angle", doc = "Returns the angle from the calling process to another.", preservesMemory = true)
    public int getAngle(int id) {
        int self = thinkers.running();
        return fgetAngle(
                cells[self + Local.X], cells[self + Local.Y], memory.read(id + Local.X), memory.read(id + Local.Y));
    }

    @Builtin(
            name = "get_dist",
            doc = "Returns the distance from the calling process to another.",
            preservesMemory = true,
            returnsCount = true)
    public int getDist(int id) {
        int self = thinkers.running();
        return fgetDist(
                cells[self + Local.X], cells[self + Local.Y], memory.read(id + Local.X), memory.read(id + Local.Y));
    }

    @Builtin(
            name = "near_angle",
            doc = "Returns the angle turned toward the target by at most `step`, in the shorter direction.",
            preservesMemory = true)
    public int nearAngle(int angle, int target, int step) {
        long gap = (long) target - angle;
        // Reduce the gap to at most half a turn. A gap of exactly half a turn keeps its sign.
        long turns = (Math.abs(gap) + DivMath.HALF_TURN - 1) / DivMath.TURN;
        gap -= Long.signum(gap) * turns * DivMath.TURN;
        long left = Math.max(0, Math.abs(gap) - Math.abs((long) step));
        return (int) (target - Long.signum(gap) * left);
    }
}
