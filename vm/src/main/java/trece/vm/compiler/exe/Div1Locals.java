package trece.vm.compiler.exe;

/**
 * Converts the offsets of locals in a DIV 1 program to DIV 2's layout, the only one that the console knows. DIV 2 added four
 * fields to the struct {@code reserved}, so most locals lie further into its records.
 */
final class Div1Locals {
    /** The number of predefined locals. */
    static final int COUNT = 35;

    /** The offset of {@code father}, the first local after {@code reserved}. */
    static final int FATHER = 16;

    private static final int PARAM_OFFSET = 5;
    private static final int IS_EXECUTED = 7;

    private Div1Locals() {}

    static int toDiv2(int offset) {
        if (offset >= FATHER) {
            return offset + 4;
        } else if (offset >= IS_EXECUTED) {
            return offset + 2;
        }
        return offset >= PARAM_OFFSET ? offset + 1 : offset;
    }
}
