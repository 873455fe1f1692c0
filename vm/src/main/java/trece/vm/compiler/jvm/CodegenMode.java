package trece.vm.compiler.jvm;

/** How to generate code. All modes behave identically, and a state saved in one loads in another. */
public enum CodegenMode {
    /** Uses {@link RegisterCache}, {@link RecordEscapeAnalysis} and {@link BulkLoop}, and short-circuits pure conditions. */
    OPTIMISED,
    /** Accesses memory for every operand. Tests compare the optimised code with this. */
    PLAIN,
    /** As PLAIN, and calls the host before each statement, for the debugger and for coverage. */
    TRACED
}
