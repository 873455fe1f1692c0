package trece.roms.modules;

import trece.div.ComExport;
import trece.div.Div;

/** A template for a function ported from C. A new one can simply be {@code static int addsqrt(int a, int b)}. */
public final class Demo2 {
    private Demo2() {}

    /** {@code addsqrt(a, b)}: the square root of the sum, rounded down; 0 if the sum is negative. */
    @ComExport(value = "addsqrt", parameters = 2)
    static void addSqrt() {
        int b = Div.getparm();
        int a = Div.getparm();
        Div.retval((int) Math.sqrt((double) a + b));
    }
}
