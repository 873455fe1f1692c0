package trece.app.run;

/** What a command returns to the shell, unless a cartridge gives {@code exit} a code of its own. */
public final class ExitStatus {
    public static final int OK = 0;

    /** The cartridge has an error, or a test failed. */
    public static final int FAILED = 1;

    /** An option or a file that was named cannot be used. */
    public static final int USAGE_ERROR = 2;

    private ExitStatus() {}
}
