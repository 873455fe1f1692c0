package trece.app.emulation;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import trece.app.platform.audio.AudioOutput;
import trece.app.platform.pad.GamepadPoller;
import trece.app.run.ConsoleThreads;

/** The devices and threads that successive games share. SDL may be called only from the emulation thread. */
public final class Peripherals {
    public final AudioOutput speaker;
    public final GamepadPoller gamepads;
    final ExecutorService emulationThread = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    /** Runs slow work that may outlast its game, such as encoding a GIF. */
    public final ExecutorService backgroundExecutor = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    public Peripherals(Consumer<String> warnings) {
        speaker = AudioOutput.open(warnings);
        gamepads = new GamepadPoller(warnings);
        // The first poll loads SDL, which is best done while the window is opening.
        emulationThread.execute(() -> gamepads.poll(new ArrayList<>()));
    }

    /** Completes once the last game has quit, the devices are closed and the background work is done. */
    public CompletableFuture<Void> close() {
        speaker.close();
        return CompletableFuture.runAsync(gamepads::close, emulationThread)
                .whenCompleteAsync(
                        (nothing, failure) ->
                                List.of(emulationThread, backgroundExecutor).forEach(ExecutorService::shutdown),
                        backgroundExecutor);
    }
}
