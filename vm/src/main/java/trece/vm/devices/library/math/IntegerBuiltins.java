package trece.vm.devices.library.math;

import trece.vm.core.builtin.Builtin;

/** Integer arithmetic built-ins. */
public final class IntegerBuiltins {
    private static final int ROOT_OF_MIN_INT = 999_999_999;

    @Builtin(name = "abs", doc = "Returns the absolute value.", preservesMemory = true)
    public int abs(int n) {
        return Math.abs(n);
    }

    @Builtin(name = "sqrt", doc = "Returns the square root of abs(n), rounded down.", preservesMemory = true)
    public int sqrt(int n) {
        return n == Integer.MIN_VALUE ? ROOT_OF_MIN_INT : (int) Math.sqrt(Math.abs(n));
    }

    @Builtin(
            name = "pow",
            doc = "Returns n to a power, wrapping on overflow; 0 if the power is negative.",
            preservesMemory = true)
    public int pow(int n, int power) {
        int product = power < 0 ? 0 : 1;
        for (int bits = power, square = n; bits > 0; bits >>= 1, square *= square) {
            if ((bits & 1) != 0) {
                product *= square;
            }
        }
        return product;
    }
}
