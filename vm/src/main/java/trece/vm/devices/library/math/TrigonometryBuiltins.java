package trece.vm.devices.library.math;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;

/** The trigonometric built-ins. Angles are in thousandths of a degree, and ratios in thousandths. */
public final class TrigonometryBuiltins {
    private static final int ONE = 1000;
    private static final double THOUSANDTH = 0.001;
    private static final int RIGHT_ANGLE = 90_000;

    private final FaultHandler faults;

    public TrigonometryBuiltins(FaultHandler faults) {
        this.faults = faults;
    }

    @Builtin(name = "sin", doc = "Returns the sine, in thousandths.", origin = DIV2, preservesMemory = true)
    public int sin(int angle) {
        return DivMath.scaledSine(angle, ONE);
    }

    @Builtin(name = "cos", doc = "Returns the cosine, in thousandths.", origin = DIV2, preservesMemory = true)
    public int cos(int angle) {
        return DivMath.scaledCosine(angle, ONE);
    }

    @Builtin(name = "tan", doc = "Returns the tangent, in thousandths.", origin = DIV2, preservesMemory = true)
    public int tan(int angle) {
        int reduced = Math.floorMod(angle, DivMath.TURN);
        if (reduced > DivMath.HALF_TURN) {
            reduced -= DivMath.TURN;
        }
        return switch (reduced) {
            case RIGHT_ANGLE -> Integer.MAX_VALUE;
            case -RIGHT_ANGLE -> Integer.MIN_VALUE;
            default -> DivMath.truncate(StrictMath.tan(DivMath.radians(reduced)) * ONE);
        };
    }

    @Builtin(name = "asin", doc = "Returns the angle of a sine in -1000..1000.", origin = DIV2, preservesMemory = true)
    public int asin(int sine) {
        return isRatio(sine) ? DivMath.angle(StrictMath.asin(sine * THOUSANDTH)) : 0;
    }

    @Builtin(
            name = "acos",
            doc = "Returns the angle of a cosine in -1000..1000.",
            origin = DIV2,
            preservesMemory = true)
    public int acos(int cosine) {
        return isRatio(cosine) ? DivMath.angle(StrictMath.acos(cosine * THOUSANDTH)) : 0;
    }

    @Builtin(
            name = "atan",
            doc = "Returns the angle of a tangent in thousandths.",
            origin = DIV2,
            preservesMemory = true)
    public int atan(int tangent) {
        return DivMath.angle(StrictMath.atan(tangent * THOUSANDTH));
    }

    @Builtin(name = "atan2", doc = "Returns the angle of (x, y), with y upward.", origin = DIV2, preservesMemory = true)
    public int atan2(int y, int x) {
        return DivMath.direction(y, x);
    }

    private boolean isRatio(int thousandths) {
        if (thousandths < -ONE || thousandths > ONE) {
            faults.raise(DivError.BAD_ARC, Integer.toString(thousandths));
            return false;
        }
        return true;
    }
}
