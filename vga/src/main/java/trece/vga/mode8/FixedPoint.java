package trece.vga.mode8;

/** Mode 8's 16.16 fixed-point arithmetic. Sums and products wrap at 32 bits, as in DIV, and pixels depend on that. */
public final class FixedPoint {
    public static final int ONE = 1 << 16;

    private FixedPoint() {}

    public static int fixed(int whole) {
        return whole << 16;
    }

    /** Rounds down. */
    public static int whole(int fixed) {
        return fixed >> 16;
    }

    public static int mul(int a, int b) {
        return (int) (((long) a * b) >> 16);
    }

    /** Gives 0 for a divisor of 0, and clamps a quotient that overflows. DIV crashes in both cases. */
    public static int div(int a, int b) {
        if (b == 0) {
            return 0;
        }
        long quotient = ((long) a << 16) / b;
        return (int) Math.max(Integer.MIN_VALUE, Math.min(quotient, Integer.MAX_VALUE));
    }

    /** The fixed-point length of a vector in whole units. DIV's square root rounds up slightly before the half. */
    public static int length(int dx, int dy) {
        int square = dx * dx + dy * dy;
        int root = (int) Math.sqrt(square);
        return fixed(square > 1 && square - root * root >= root - 1 ? root + 1 : root);
    }
}
