package trece.app.emulation;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.run.RunRequest;
import trece.app.run.Session;

/** The remote control of a console that runs on a thread of its own. Any thread may use it, and no call waits. */
public final class EmulationController {
    private static final int SECONDS_TO_FINISH = 15;

    private final Peripherals peripherals;
    private final CommandQueue commands;
    private final EmulationLoop loop;

    public EmulationController(
            RunRequest request, InputLatch input, Peripherals peripherals, EmulationListener listener) {
        this.peripherals = peripherals;
        commands = new CommandQueue(listener::warning);
        loop = new EmulationLoop(request, input, peripherals, commands, listener);
    }

    public void start() {
        Future<?> playing = peripherals.thread.submit(loop);
        Thread farewell = new Thread(() -> quitAndWait(playing));
        Runtime.getRuntime().addShutdownHook(farewell);
        peripherals.thread.execute(() -> removeShutdownHook(farewell));
    }

    /** Ctrl+C on the terminal still leaves the saves, the recording and the GIF whole. */
    private void quitAndWait(Future<?> playing) {
        quit();
        try {
            playing.get(SECONDS_TO_FINISH, TimeUnit.SECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            Terminal.standard().warn("stopped before all was written");
        }
    }

    private static void removeShutdownHook(Thread farewell) {
        try {
            Runtime.getRuntime().removeShutdownHook(farewell);
        } catch (IllegalStateException alreadyShuttingDown) {
            Log.cause(alreadyShuttingDown);
        }
    }

    public void quit() {
        commands.post(loop::quit);
    }

    /** Compiles the cartridge again and starts it afresh. */
    public void restart() {
        commands.post(loop::restart);
    }

    public void restartWith(List<String> modules) {
        commands.post(() -> loop.restartWith(modules));
    }

    public void setPaused(boolean paused) {
        commands.post(() -> loop.playback.setPaused(paused));
    }

    /** Runs one frame of a paused game. */
    public void stepFrame() {
        commands.post(loop.playback::allowOneFrame);
    }

    public void setFast(boolean fast) {
        commands.post(() -> loop.playback.setFast(fast));
    }

    public void setRewinding(boolean rewinding) {
        commands.post(() -> loop.playback.setRewinding(rewinding));
    }

    /** Lets a stopped console go on, ignoring its error if it has one, and says where to stop next. */
    public void proceed(StepMode stepMode) {
        commands.post(() -> loop.debugger.proceed(stepMode));
    }

    /** Stops asking about this error, until the next restart. */
    public void ignoreFromNowOn(int error) {
        commands.post(() -> loop.debugger.ignoreFromNowOn(error));
    }

    public void setBreakpoints(Set<Integer> lines) {
        Set<Integer> copy = Set.copyOf(lines);
        commands.post(() -> loop.debugger.stepper.setBreakpoints(copy));
    }

    /** Looks at the console as soon as may be, perhaps in mid-frame. */
    public void inspect(Consumer<Session> look) {
        commands.post(() -> loop.inspect(look));
    }

    /** Does something that needs a whole frame, such as saving a state, and then shows the console's picture. */
    public void betweenFrames(Consumer<Session> action) {
        commands.post(() -> loop.betweenFrames(action));
    }

    /** As {@link #betweenFrames}, but a stop is not in the way: its frame runs out, and its error ends the run. */
    public void finishFrameThen(Consumer<Session> action) {
        commands.post(() -> loop.finishFrameThen(action));
    }
}
