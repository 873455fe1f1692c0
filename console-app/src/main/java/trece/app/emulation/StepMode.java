package trece.app.emulation;

/** How far the console runs before the debugger suspends it again. A breakpoint suspends it sooner. */
public enum StepMode {
    /** To the next statement, whichever process runs it. */
    STATEMENT,

    /** To the same process's next line, over calls and over FRAME. */
    OVER,

    /** To the first statement that another process runs. */
    PROCESS,

    /** To the first statement of the next frame. */
    FRAME,

    /** Until a breakpoint, a DEBUG statement or an error. */
    RUN
}
