package trece.app.run.profile;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import trece.vm.Cartridge;

/** Samples the stack of a console's thread 500 times a second. The cartridge's code is not instrumented. */
public final class Profiler {
    private static final Duration INTERVAL = Duration.ofMillis(2);

    private final Thread consoleThread;
    private final Thread sampler = new Thread(this::sample, "trece-profiler");
    private final StackClassifier classifier =
            new StackClassifier(Cartridge.builtins().functions());
    private final ProfileReport profile = new ProfileReport();
    private volatile boolean sampling = true;

    private Profiler(Thread consoleThread) {
        this.consoleThread = consoleThread;
    }

    /** Starts sampling the thread that steps a console. Only time inside frames is counted. */
    public static Profiler start(Thread consoleThread) {
        Profiler profiler = new Profiler(consoleThread);
        profiler.sampler.setDaemon(true);
        profiler.sampler.start();
        return profiler;
    }

    /** Stops sampling, and returns the report for a run of {@code frames} frames. */
    public String finish(int frames) {
        sampling = false;
        return profile.report(frames);
    }

    private void sample() {
        long last = System.nanoTime();
        while (sampling) {
            LockSupport.parkNanos(INTERVAL.toNanos());
            // A thread that is waiting is stopped at a breakpoint or an error dialog.
            boolean working = consoleThread.getState() == Thread.State.RUNNABLE;
            ProfileSample sample = working ? classifier.classify(consoleThread.getStackTrace()) : null;
            long now = System.nanoTime();
            if (sample != null) {
                profile.add(sample, now - last);
            }
            last = now;
        }
    }
}
