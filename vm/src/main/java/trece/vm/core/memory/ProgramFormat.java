package trece.vm.core.memory;

/** Whether a program is source or was compiled by DIV 1 or DIV 2. Each has its own addresses for the predefined globals. */
public enum ProgramFormat {
    SOURCE,
    /** Compiled by DIV 1. */
    DIV1,
    /** Compiled by DIV 2. */
    DIV2
}
