package trece.app.window.launcher;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The launcher's background threads, which never keep the program from ending. */
final class LauncherThreads {
    private LauncherThreads() {}

    static ExecutorService create(String name) {
        return Executors.newSingleThreadExecutor(work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
