package trece.vm.devices.library.math;

import trece.vga.raster.Trig;

/** Real arithmetic that rounds as DIV's did, on every JVM. Angles are in thousandths of a degree. */
public final class DivMath {
    static final int HALF_TURN = 180_000;
    static final int TURN = 2 * HALF_TURN;

    private DivMath() {}

    /** Converts as the x87 does: toward zero, and to {@code min_int} if the value does not fit. */
    public static int truncate(double value) {
        return value < 0x1p31 ? (int) value : Integer.MIN_VALUE;
    }

    static double radians(int angle) {
        return angle * Trig.UNIT;
    }

    static int angle(double radians) {
        return (int) (radians * Trig.MILLIDEGREES_PER_RADIAN);
    }

    static int direction(int y, int x) {
        return angle(StrictMath.atan2(y, x));
    }

    static int scaledCosine(int angle, int scale) {
        return angle == 0 ? scale : truncate(Trig.cosProduct(radians(angle), scale));
    }

    static int scaledSine(int angle, int scale) {
        return truncate(Trig.sinProduct(radians(angle), scale));
    }
}
