package trece.app.run;

import trece.app.io.InputFiles;

/** Makes threads for consoles to run on. */
public final class ConsoleThreads {
    /** A cartridge's calls nest on the JVM's stack, and must meet the console's limit before they meet that one. */
    private static final long STACK_BYTES = 16L * InputFiles.MEGABYTE;

    private ConsoleThreads() {}

    public static Thread create(Runnable work) {
        return new Thread(null, work, "trece-console", STACK_BYTES);
    }
}
