package trece.app.emulation;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import trece.app.platform.audio.AudioOutput;
import trece.app.run.ConsoleThreads;
import trece.app.run.WorkerPool;

/** The audio output and the emulation, worker and background threads, which successive games in one window share. */
public final class SharedAudioAndThreads {
    public final AudioOutput speaker;

    /** Shares a heavy frame's painting with the emulation thread. */
    final WorkerPool workers = new WorkerPool();

    /** A game starts only once the previous one has left this thread, and so has written its files. */
    final ExecutorService emulationThread = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    /** Runs slow work that may outlast its game, such as encoding a GIF. */
    public final ExecutorService backgroundExecutor = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    public SharedAudioAndThreads(Consumer<String> warnings) {
        speaker = AudioOutput.open(warnings);
    }

    /** Completes once the last game has quit and the background work is done. */
    public CompletableFuture<Void> close() {
        speaker.close();
        emulationThread.execute(workers::close);
        return CompletableFuture.runAsync(emulationThread::shutdown, emulationThread)
                .thenRunAsync(backgroundExecutor::shutdown, backgroundExecutor);
    }
}
