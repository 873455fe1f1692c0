package trece.app.emulation;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import trece.app.io.Terminal;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.app.run.ShutdownHook;

/** The thread-safe handle on the emulation thread. Each method queues a command and returns at once. */
public final class EmulationController {
    private final SharedAudioAndThreads shared;
    private final InputLatch input;
    private final CommandQueue commands;
    private final EmulationLoop loop;

    public EmulationController(
            RunRequest request, InputLatch input, SharedAudioAndThreads shared, EmulationListener listener) {
        this.shared = shared;
        this.input = input;
        commands = new CommandQueue(listener::warning);
        loop = new EmulationLoop(request, input, shared, commands, listener);
    }

    public void start() {
        ShutdownHook hook = ShutdownHook.register(this::quit, Terminal.standard());
        shared.emulationThread.execute(loop);
        shared.emulationThread.execute(hook::close);
    }

    public void quit() {
        commands.post(loop::quit);
    }

    /** Recompiles the cartridge and restarts it. */
    public void restart() {
        commands.post(loop::restart);
    }

    public void restartWith(List<String> modules) {
        commands.post(() -> loop.restartWith(modules));
    }

    public void setPaused(boolean paused) {
        if (!paused) {
            input.dropTaps();
        }
        commands.post(() -> loop.playback.setPaused(paused));
    }

    /** Runs one frame of a paused game. */
    public void stepFrame() {
        commands.post(loop.playback::allowOneFrame);
    }

    public void setFastForward(boolean fastForward) {
        commands.post(() -> loop.playback.setFastForward(fastForward));
    }

    public void setRewinding(boolean rewinding) {
        commands.post(() -> loop.playback.setRewinding(rewinding));
    }

    /** Resumes a suspended console, ignoring its runtime error if it has one, and sets where to suspend next. */
    public void resume(StepMode stepMode) {
        commands.post(() -> loop.debugger.resume(stepMode));
    }

    /** Ignores every runtime error with this number until the next restart. */
    public void alwaysIgnore(int error) {
        commands.post(() -> loop.loader.alwaysIgnore(error));
    }

    /** Plays another of the programs in the same folder or archive. */
    public void playProgram(String program) {
        commands.post(() -> loop.playProgram(program));
    }

    /** Forgets this game's options and ignored errors. */
    public void forgetChoices() {
        commands.post(loop::forgetChoices);
    }

    public void setBreakpoints(Collection<Breakpoint> breakpoints) {
        List<Breakpoint> copy = List.copyOf(breakpoints);
        commands.post(() -> loop.debugger.stepper.setBreakpoints(copy));
    }

    /** Runs an action on the emulation thread as soon as possible, which may be in mid-frame. */
    public void inspect(Consumer<Session> action) {
        commands.post(() -> loop.inspect(action));
    }

    /** Runs an action that needs a completed frame, such as saving a state, and then presents the picture. */
    public void betweenFrames(Consumer<Session> action) {
        commands.post(() -> loop.betweenFrames(action));
    }

    /** Like {@link #betweenFrames}, but first cancels a suspension: the frame completes, or its error ends the run. */
    public void finishFrameThen(Consumer<Session> action) {
        commands.post(() -> loop.finishFrameThen(action));
    }
}
