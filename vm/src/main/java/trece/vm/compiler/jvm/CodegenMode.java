package trece.vm.compiler.jvm;

/** How to generate code. All three draw the same frames, and a state saved under one loads under another. */
public enum CodegenMode {
    /** Keeps the variables of tight loops in registers, and skips the operands of conditions that cannot matter. */
    OPTIMISED,
    /** Reads and writes memory for every operand: the model that the optimised code is tested against. */
    PLAIN,
    /** Plain, and tells the host of each statement, for the debugger and for coverage. */
    TRACED
}
