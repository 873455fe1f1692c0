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

/** What one game after another plays on: the speaker, the gamepads, and the one thread that SDL may be called from. */
public final class Peripherals {
    public final AudioOutput speaker;
    public final GamepadPoller gamepads;
    final ExecutorService thread = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    /** Slow work that outlives its game, such as encoding a GIF. */
    public final ExecutorService backgroundExecutor = Executors.newSingleThreadExecutor(ConsoleThreads::create);

    public Peripherals(Consumer<String> warnings) {
        speaker = AudioOutput.open(warnings);
        gamepads = new GamepadPoller(warnings);
        // The first poll loads SDL, which is best done while the window is opening.
        thread.execute(() -> gamepads.poll(new ArrayList<>()));
    }

    /** Completes once the last game has quit, the devices are closed and the chores are done. */
    public CompletableFuture<Void> close() {
        speaker.close();
        return CompletableFuture.runAsync(gamepads::close, thread)
                .whenCompleteAsync(
                        (nothing, failure) ->
                                List.of(thread, backgroundExecutor).forEach(ExecutorService::shutdown),
                        backgroundExecutor);
    }
}
