package trece.app.window.play;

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
import trece.app.window.input.InputLatch;

/** The remote control of a console that runs on a thread of its own. Any thread may use it, and no call waits. */
public final class Player {
    private static final int SECONDS_TO_FINISH = 15;

    private final Peripherals peripherals;
    private final Errands errands;
    private final PlayLoop loop;

    public Player(RunRequest request, InputLatch input, Peripherals peripherals, Spectator spectator) {
        this.peripherals = peripherals;
        errands = new Errands(spectator::problem);
        loop = new PlayLoop(request, input, peripherals, errands, spectator);
    }

    public void start() {
        Future<?> playing = peripherals.thread.submit(loop);
        Thread farewell = new Thread(() -> quitAndWait(playing));
        Runtime.getRuntime().addShutdownHook(farewell);
        peripherals.thread.execute(() -> dismiss(farewell));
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

    private static void dismiss(Thread farewell) {
        try {
            Runtime.getRuntime().removeShutdownHook(farewell);
        } catch (IllegalStateException alreadyShuttingDown) {
            Log.cause(alreadyShuttingDown);
        }
    }

    public void quit() {
        errands.post(loop::quit);
    }

    /** Compiles the cartridge again and starts it afresh. */
    public void restart() {
        errands.post(loop::restart);
    }

    public void restartWith(List<String> modules) {
        errands.post(() -> loop.restartWith(modules));
    }

    public void setPaused(boolean paused) {
        errands.post(() -> loop.transport.setPaused(paused));
    }

    /** Runs one frame of a paused game. */
    public void stepFrame() {
        errands.post(loop.transport::allowOneFrame);
    }

    public void setFast(boolean fast) {
        errands.post(() -> loop.transport.setFast(fast));
    }

    public void setRewinding(boolean rewinding) {
        errands.post(() -> loop.transport.setRewinding(rewinding));
    }

    /** Lets a stopped console go on, ignoring its error if it has one, and says where to stop next. */
    public void proceed(Stride stride) {
        errands.post(() -> loop.brakes.proceed(stride));
    }

    /** Stops asking about this error, until the next restart. */
    public void ignoreFromNowOn(int error) {
        errands.post(() -> loop.brakes.ignoreFromNowOn(error));
    }

    public void setBreakpoints(Set<Integer> lines) {
        Set<Integer> copy = Set.copyOf(lines);
        errands.post(() -> loop.brakes.tracer.setBreakpoints(copy));
    }

    /** Looks at the console as soon as may be, perhaps in mid-frame. */
    public void inspect(Consumer<Session> look) {
        errands.post(() -> loop.inspect(look));
    }

    /** Does something that needs a whole frame, such as saving a state, and then shows the console's picture. */
    public void betweenFrames(Consumer<Session> action) {
        errands.post(() -> loop.betweenFrames(action));
    }

    /** As {@link #betweenFrames}, but a stop is not in the way: its frame runs out, and its error ends the run. */
    public void finishFrameThen(Consumer<Session> action) {
        errands.post(() -> loop.finishFrameThen(action));
    }
}
