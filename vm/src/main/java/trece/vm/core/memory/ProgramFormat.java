package trece.vm.core.memory;

/** The form in which a program came, which decides where things lie in its memory. */
public enum ProgramFormat {
    SOURCE,
    /** Compiled by DIV 1. */
    DIV1,
    /** Compiled by DIV 2. */
    DIV2
}
