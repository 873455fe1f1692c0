package trece.app.run;

import trece.app.io.InputFiles;

/** Creates the threads that consoles run on. */
public final class ConsoleThreads {
    /**
     * A cartridge's calls nest on the JVM's stack, which must be deep enough for the console's own call depth limit.
     */
    private static final long STACK_BYTES = 16L * InputFiles.MEGABYTE;

    private ConsoleThreads() {}

    public static Thread create(Runnable work) {
        return new Thread(null, work, "trece-console", STACK_BYTES);
    }
}
