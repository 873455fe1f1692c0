package trece.app.run;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Shares one console's independent tasks between its own thread and the other cores. Unlike the JDK's executors it allocates
 * nothing for a job, so a steady frame still allocates nothing. Its threads start with the first job.
 *
 * <p>Every thread takes tasks from one counter. The caller does too, so it never waits for a worker that has not woken up.
 */
public final class WorkerPool implements AutoCloseable {
    private static final int MAX_WORKERS = 3;

    private final int size = Math.min(Runtime.getRuntime().availableProcessors() - 1, MAX_WORKERS);
    private final List<Thread> workers = new ArrayList<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private volatile IntConsumer task = index -> {};
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    /** Calls {@code task} with each of {@code 0..count - 1}, and returns when all calls have. One job runs at a time. */
    @SuppressWarnings(
            "ThreadPriorityCheck") // The wait is shorter than parking takes, and yielding lets a preempted worker
    // finish.
    public void run(int count, IntConsumer task) {
        while (workers.size() < size) {
            workers.add(startWorker());
        }
        this.task = task;
        unfinished.set(count);
        unclaimed.set(count);
        for (int i = 0; i < size; i++) {
            LockSupport.unpark(workers.get(i));
        }
        runUnclaimed();
        while (unfinished.get() > 0) {
            Thread.yield();
        }
        Throwable failed = failure;
        if (failed != null) {
            failure = null;
            throw new IllegalStateException("a parallel task failed", failed);
        }
    }

    @Override
    public void close() {
        closed = true;
        workers.forEach(LockSupport::unpark);
    }

    private Thread startWorker() {
        Thread worker = new Thread(this::work, "trece-worker");
        worker.setDaemon(true);
        worker.start();
        return worker;
    }

    private void work() {
        while (!closed) {
            runUnclaimed();
            LockSupport.park();
        }
    }

    private void runUnclaimed() {
        for (int left = unclaimed.decrementAndGet(); left >= 0; left = unclaimed.decrementAndGet()) {
            try {
                task.accept(left);
            } catch (RuntimeException | Error e) {
                failure = e;
            } finally {
                unfinished.decrementAndGet();
            }
        }
    }
}
