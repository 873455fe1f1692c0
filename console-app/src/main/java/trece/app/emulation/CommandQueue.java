package trece.app.emulation;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import trece.app.io.UserError;

/** Commands that other threads queue for the emulation thread. The package overview says when they run. */
final class CommandQueue {
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final Consumer<String> warnings;

    CommandQueue(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    void post(Runnable command) {
        queue.add(command);
    }

    void runPending() {
        for (Runnable command = queue.poll(); command != null; command = queue.poll()) {
            run(command);
        }
    }

    /** Waits up to the timeout for a command and runs it. Returns whether there was one. */
    boolean runNext(long timeoutNanos) {
        try {
            Runnable command = queue.poll(timeoutNanos, TimeUnit.NANOSECONDS);
            if (command != null) {
                run(command);
            }
            return command != null;
        } catch (InterruptedException e) {
            throw new IllegalStateException("the emulation thread is stopped by a command, never interrupted", e);
        }
    }

    /** Runs a command. A {@link UserError}, such as a full disk, becomes a warning and the game continues. */
    void run(Runnable command) {
        try {
            command.run();
        } catch (UserError e) {
            warnings.accept(String.valueOf(e.getMessage()));
        }
    }
}
