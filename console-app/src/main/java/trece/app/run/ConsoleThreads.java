package trece.app.run;

import trece.app.io.UserFiles;

/** Makes threads for consoles to run on. */
public final class ConsoleThreads {
    /** A cartridge's calls nest on the JVM's stack, and must meet the console's limit before they meet that one. */
    private static final long STACK_BYTES = 16L * UserFiles.MEGABYTE;

    private ConsoleThreads() {}

    public static Thread create(Runnable work) {
        return new Thread(null, work, "trece-console", STACK_BYTES);
    }
}
