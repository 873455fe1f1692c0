package trece.app.run.profile;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import trece.vm.Cartridge;

/** Looks at the stack of a console's thread five hundred times a second. The cartridge runs its usual code. */
public final class Profiler {
    private static final Duration INTERVAL = Duration.ofMillis(2);

    private final Thread console;
    private final Thread sampler = new Thread(this::sample, "trece-profiler");
    private final StackClassifier attribution =
            new StackClassifier(Cartridge.builtins().functions());
    private final ProfileReport profile = new ProfileReport();
    private volatile boolean sampling = true;

    private Profiler(Thread console) {
        this.console = console;
    }

    /** Starts to watch the thread that steps a console. Only its time inside frames is counted. */
    public static Profiler start(Thread console) {
        Profiler profiler = new Profiler(console);
        profiler.sampler.setDaemon(true);
        profiler.sampler.start();
        return profiler;
    }

    /** Stops, and returns the report on the run, which was so many frames long. */
    public String finish(int frames) {
        sampling = false;
        return profile.report(frames);
    }

    private void sample() {
        long last = System.nanoTime();
        while (sampling) {
            LockSupport.parkNanos(INTERVAL.toNanos());
            // A frame that waits is at a breakpoint or an error's dialogue.
            boolean working = console.getState() == Thread.State.RUNNABLE;
            ProfileSample activity = working ? attribution.of(console.getStackTrace()) : null;
            long now = System.nanoTime();
            if (activity != null) {
                profile.add(activity, now - last);
            }
            last = now;
        }
    }
}
