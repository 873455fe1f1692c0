package trece.app.run;

/** The process's exit statuses. A cartridge that calls {@code exit} sets its own. */
public final class ExitStatus {
    public static final int OK = 0;

    /** The cartridge has an error, or a test failed. */
    public static final int FAILED = 1;

    /** An option is invalid, or a named file cannot be read or written. */
    public static final int USAGE_ERROR = 2;

    private ExitStatus() {}
}
