package trece.loader.x86.cpu;

/** The integer operations that are too long to write out in translated code. */
public final class Alu {
    private Alu() {}

    /** The quotient of {@code div}. The dividend has twice {@code bits}, and the divisor is zero-extended. */
    public static int divide(long dividend, int divisor, int bits) {
        long unsignedDivisor = Integer.toUnsignedLong(divisor);
        if (dividend >>> bits >= unsignedDivisor) {
            throw divideError(divisor);
        }
        return (int) (dividend >= 0 ? dividend / unsignedDivisor : Long.divideUnsigned(dividend, unsignedDivisor));
    }

    /** The quotient of {@code idiv}. Both operands are sign-extended. */
    public static int divideSigned(long dividend, int divisor, int bits) {
        if (divisor == 0) {
            throw divideError(divisor);
        }
        // Most dividends come from cdq, and many processors divide 32 bits several times faster than 64.
        long quotient = dividend == (int) dividend && divisor != -1 ? (int) dividend / divisor : dividend / divisor;
        if (quotient << -bits >> -bits != quotient) {
            throw divideError(divisor);
        }
        return (int) quotient;
    }

    /** Rotates the carry and a zero-extended value as one number, whose top bit is the carry; right if negative. */
    public static long rotateThroughCarry(int value, int carry, int placesLeft, int bits) {
        int places = Math.floorMod(placesLeft, bits + 1);
        long whole = (long) carry << bits | Integer.toUnsignedLong(value);
        return (whole << places | whole >>> (bits + 1 - places)) & ((2L << bits) - 1);
    }

    /** 1 if the low byte has an even number of ones. */
    public static int parity(int value) {
        return ~Integer.bitCount(value & 0xFF) & 1;
    }

    private static X86Fault divideError(int divisor) {
        return new X86Fault(divisor == 0 ? "divided by zero" : "made a division whose quotient does not fit");
    }
}
