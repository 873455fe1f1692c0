package trece.vm.library.math;

import static trece.vm.builtin.Builtin.Origin.DIV2;

import trece.vm.builtin.Builtin;
import trece.vm.fault.DivError;
import trece.vm.fault.Faults;

/** Angles are in thousandths of a degree, and ratios in thousandths. */
public final class Trigonometry {
    private static final int ONE = 1000;
    private static final double THOUSANDTH = 0.001;
    private static final int RIGHT_ANGLE = 90_000;

    private final Faults faults;

    public Trigonometry(Faults faults) {
        this.faults = faults;
    }

    @Builtin(name = "sin", doc = "Returns the sine, in thousandths.", origin = DIV2, leavesMemory = true)
    public int sin(int angle) {
        return Reals.scaledSine(angle, ONE);
    }

    @Builtin(name = "cos", doc = "Returns the cosine, in thousandths.", origin = DIV2, leavesMemory = true)
    public int cos(int angle) {
        return Reals.scaledCosine(angle, ONE);
    }

    @Builtin(name = "tan", doc = "Returns the tangent, in thousandths.", origin = DIV2, leavesMemory = true)
    public int tan(int angle) {
        int reduced = Math.floorMod(angle, Reals.TURN);
        if (reduced > Reals.HALF_TURN) {
            reduced -= Reals.TURN;
        }
        return switch (reduced) {
            case RIGHT_ANGLE -> Integer.MAX_VALUE;
            case -RIGHT_ANGLE -> Integer.MIN_VALUE;
            default -> Reals.truncate(StrictMath.tan(Reals.radians(reduced)) * ONE);
        };
    }

    @Builtin(name = "asin", doc = "Returns the angle of a sine in -1000..1000.", origin = DIV2, leavesMemory = true)
    public int asin(int sine) {
        return isRatio(sine) ? Reals.angle(StrictMath.asin(sine * THOUSANDTH)) : 0;
    }

    @Builtin(name = "acos", doc = "Returns the angle of a cosine in -1000..1000.", origin = DIV2, leavesMemory = true)
    public int acos(int cosine) {
        return isRatio(cosine) ? Reals.angle(StrictMath.acos(cosine * THOUSANDTH)) : 0;
    }

    @Builtin(name = "atan", doc = "Returns the angle of a tangent in thousandths.", origin = DIV2, leavesMemory = true)
    public int atan(int tangent) {
        return Reals.angle(StrictMath.atan(tangent * THOUSANDTH));
    }

    @Builtin(name = "atan2", doc = "Returns the angle of (x, y), with y upward.", origin = DIV2, leavesMemory = true)
    public int atan2(int y, int x) {
        return Reals.direction(y, x);
    }

    private boolean isRatio(int thousandths) {
        if (thousandths < -ONE || thousandths > ONE) {
            faults.raise(DivError.BAD_ARC, Integer.toString(thousandths));
            return false;
        }
        return true;
    }
}
