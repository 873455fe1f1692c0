package trece.loader.x86.cpu;

/** What x87 instructions compute, with the same bits on every platform. */
public final class X87Math {
    public static final double LN_2 = 0.6931471805599453;

    private static final int ROUNDING_FIELD = 0xC00, TO_NEAREST = 0, DOWN = 0x400, UP = 0x800;

    /** The NaN that an x87 makes. The JVM leaves the sign and payload of a NaN to the platform. */
    private static final int FLOAT_NAN = 0xFFC0_0000;

    private static final long DOUBLE_NAN = 0xFFF8_0000_0000_0000L;

    private static final int EXTENDED_BIAS = 16383, EXTENDED_SPECIAL = 0x7FFF, EXTENDED_SIGN = 0x8000;

    private X87Math() {}

    /** The condition codes of {@code fcom}. */
    public static int compare(double left, double right) {
        return left > right ? 0 : left < right ? X87.C0 : left == right ? X87.C3 : X87.C3 | X87.C2 | X87.C0;
    }

    /** The condition codes of {@code fxam}. A subnormal double is a normal number in an x87 register. */
    public static int classify(double value) {
        int kind = Double.isNaN(value)
                ? X87.C0
                : Double.isInfinite(value) ? X87.C2 | X87.C0 : value == 0 ? X87.C3 : X87.C2;
        return Double.doubleToLongBits(value) < 0 ? kind | X87.C1 : kind;
    }

    /** {@code frndint}. */
    public static double round(double value, int controlWord) {
        int mode = controlWord & ROUNDING_FIELD;
        if (mode == TO_NEAREST) {
            return Math.rint(value);
        }
        return mode == DOWN || (mode != UP && value >= 0) ? Math.floor(value) : Math.ceil(value);
    }

    // A whole number as fist stores it: the most negative value if it does not fit.

    public static int toShort(double whole) {
        return Math.abs(whole) < 0x1p15 ? (int) whole : Short.MIN_VALUE;
    }

    public static int toInt(double whole) {
        return Math.abs(whole) < 0x1p31 ? (int) whole : Integer.MIN_VALUE;
    }

    public static long toLong(double whole) {
        return Math.abs(whole) < 0x1p63 ? (long) whole : Long.MIN_VALUE;
    }

    public static int floatBits(double value) {
        return Double.isNaN(value) ? FLOAT_NAN : Float.floatToRawIntBits((float) value);
    }

    public static long doubleBits(double value) {
        return Double.isNaN(value) ? DOUBLE_NAN : Double.doubleToRawLongBits(value);
    }

    /** Rounds a number in the 80-bit format. */
    public static double fromExtended(long significand, int signAndExponent) {
        int exponent = signAndExponent & EXTENDED_SPECIAL;
        double magnitude;
        if (exponent == EXTENDED_SPECIAL) {
            magnitude = significand << 1 == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
        } else {
            // Halving makes it a positive long; the lost bit is kept in the lowest, where it still breaks a tie.
            double unsigned =
                    significand < 0 ? 2.0 * (double) (significand >>> 1 | (significand & 1)) : (double) significand;
            magnitude = Math.scalb(unsigned, exponent - EXTENDED_BIAS - (Long.SIZE - 1));
        }
        return (signAndExponent & EXTENDED_SIGN) == 0 ? magnitude : -magnitude;
    }

    /** The low 64 bits of the 80-bit format. */
    public static long extendedSignificand(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? 3L << 62 : 1L << 63;
        }
        return value == 0 ? 0 : (long) Math.scalb(Math.abs(value), 62 - exponent(value)) << 1;
    }

    /** The high 16 bits of the 80-bit format. */
    public static int extendedSignAndExponent(double value) {
        int biased = !Double.isFinite(value) ? EXTENDED_SPECIAL : value == 0 ? 0 : exponent(value) + EXTENDED_BIAS;
        return doubleBits(value) < 0 ? biased | EXTENDED_SIGN : biased;
    }

    /** The condition codes of {@code fprem}, which hold the three lowest bits of the quotient. */
    public static int quotientCodes(double dividend, double divisor) {
        double unit = Math.abs(divisor);
        double rest = Math.abs(dividend) % (8 * unit);
        int quotient = (int) Math.rint((rest - rest % unit) / unit);
        return (quotient >> 2 & 1) * X87.C0 | (quotient >> 1 & 1) * X87.C3 | (quotient & 1) * X87.C1;
    }

    /** {@code fscale}. */
    public static double scale(double value, double power) {
        return Double.isNaN(power) ? power : Math.scalb(value, (int) power);
    }

    /** {@code f2xm1}. */
    public static double powerOfTwoLessOne(double power) {
        return StrictMath.expm1(power * LN_2);
    }

    /** The logarithm of {@code fyl2x}, which is exact for a power of two. */
    public static double log2(double value) {
        if (!Double.isFinite(value) || value <= 0) {
            return StrictMath.log(value);
        }
        int exponent = exponent(value);
        if (Math.scalb(value, -exponent) > Math.sqrt(2)) {
            exponent++;
        }
        return exponent + StrictMath.log(Math.scalb(value, -exponent)) / LN_2;
    }

    /** The power of two of the leading bit, of a subnormal number too. */
    private static int exponent(double value) {
        return Math.abs(value) < Double.MIN_NORMAL ? Math.getExponent(value * 0x1p64) - 64 : Math.getExponent(value);
    }
}
