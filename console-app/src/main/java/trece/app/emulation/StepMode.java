package trece.app.emulation;

/** How far the console runs before it stops for the debugger again. A breakpoint stops it sooner. */
public enum StepMode {
    /** To the next statement, whichever process runs it. */
    STATEMENT,

    /** To the same process's next line, over calls and over FRAME. */
    OVER,

    /** To the first statement that another process runs. */
    PROCESS,

    /** To the first statement of the next frame. */
    FRAME,

    /** On and on. */
    RUN
}
