package trece.app.run;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import trece.app.io.Log;
import trece.app.io.Terminal;

/**
 * Lets a run finish its saves and outputs on Ctrl+C. When the JVM shuts down, the hook asks the run to stop, and delays
 * the exit until the run closes the hook.
 */
public final class ShutdownHook implements AutoCloseable {
    private static final int TIMEOUT_SECONDS = 30;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread thread;

    private ShutdownHook(Runnable requestStop, Terminal terminal) {
        thread = new Thread(() -> stopAndWait(requestStop, terminal), "trece-shutdown");
    }

    public static ShutdownHook register(Runnable requestStop, Terminal terminal) {
        ShutdownHook hook = new ShutdownHook(requestStop, terminal);
        Runtime.getRuntime().addShutdownHook(hook.thread);
        return hook;
    }

    /** Whether the JVM has begun to shut down, which it tells only by refusing any change to its hooks. */
    public static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    private void stopAndWait(Runnable requestStop, Terminal terminal) {
        requestStop.run();
        try {
            if (!closed.await(TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                terminal.warn("stopped before all was written");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Call when the run has written everything. */
    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException alreadyShuttingDown) {
            Log.debug("The run finished during shutdown");
        }
    }
}
