package trece.app.emulation;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import trece.app.io.UserError;

/**
 * Work that other threads hand to the console's. That thread does it whenever it waits: for a frame's time, at a
 * breakpoint, for the answer to an error, and now and then in a frame that will not end.
 */
final class CommandQueue {
    private final BlockingQueue<Runnable> queue = new LinkedBlockingQueue<>();
    private final Consumer<String> problems;

    CommandQueue(Consumer<String> problems) {
        this.problems = problems;
    }

    void post(Runnable errand) {
        queue.add(errand);
    }

    void runWaiting() {
        for (Runnable errand = queue.poll(); errand != null; errand = queue.poll()) {
            run(errand);
        }
    }

    /** Sleeps until there is an errand, which it runs, or until the time is up. Returns whether it ran one. */
    boolean runNext(long timeoutNanos) {
        try {
            Runnable errand = queue.poll(timeoutNanos, TimeUnit.NANOSECONDS);
            if (errand != null) {
                run(errand);
            }
            return errand != null;
        } catch (InterruptedException e) {
            throw new IllegalStateException("the console's thread is stopped by an errand, never interrupted", e);
        }
    }

    /** An errand that fails, on a full disk say, is reported and the game goes on. */
    void run(Runnable errand) {
        try {
            errand.run();
        } catch (UserError e) {
            problems.accept(String.valueOf(e.getMessage()));
        }
    }
}
