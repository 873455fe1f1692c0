package trece.app.emulation;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.RuntimeFault;

/** The console's thread: it waits for a frame's time, runs the frame and shows it. Nothing here is shared. */
final class EmulationLoop implements Runnable {
    /** Rewinding goes back this many frames in the time of one. */
    private static final int REWIND_SPEED = 2;

    final PlaybackState playback = new PlaybackState();
    final DebugController debugger;
    private final SessionHolder holder = new SessionHolder();
    private final FrameLimiter limiter = new FrameLimiter(System.nanoTime());
    private final Queue<Consumer<Session>> afterFrame = new ArrayDeque<>();
    private final InputLatch input;
    private final Peripherals peripherals;
    private final CommandQueue commands;
    private final EmulationListener listener;
    private RunRequest request;

    /** The session whose frame is under way. */
    private @Nullable Session stepping;

    private @Nullable SourceWatcher watcher;
    private boolean finishingFrame;
    private boolean over;
    private boolean quitting;

    EmulationLoop(
            RunRequest request,
            InputLatch input,
            Peripherals peripherals,
            CommandQueue commands,
            EmulationListener listener) {
        this.request = request;
        this.input = input;
        this.peripherals = peripherals;
        this.commands = commands;
        this.listener = listener;
        debugger =
                new DebugController(commands, listener, () -> isLeaving() || finishingFrame || playback.isRewinding());
    }

    @Override
    public void run() {
        guarded(this::begin);
        while (!quitting) {
            guarded(this::turn);
        }
        Session last = holder.playing();
        guarded(holder::close);
        if (watcher != null) {
            watcher.close();
        }
        listener.closed(last == null ? ExitStatus.FAILED : last.exitStatus());
    }

    private void begin() {
        if (request.watch()) {
            watcher = SourceWatcher.start(request, () -> commands.post(this::restart));
        }
        restart();
    }

    /** The window outlives whatever goes wrong here, so that the player can read about it. */
    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            Log.cause(e);
            over = true;
            listener.failed(e instanceof UserError ? String.valueOf(e.getMessage()) : "Trece itself failed: " + e);
        }
    }

    private void turn() {
        Session session = holder.playing();
        if (holder.hasNext()) {
            changeCartridge();
        } else if (session == null || !(playback.isRewinding() || (playback.goesForward() && !over))) {
            commands.runNext(Long.MAX_VALUE);
            input.dropTaps();
        } else if (!commands.runNext(limiter.nanosLeft(System.nanoTime()))) {
            limiter.startFrame(System.nanoTime(), session.framesPerSecond() * playback.speed());
            if (playback.isRewinding()) {
                goBack(session);
            } else {
                goForward(session);
            }
        }
    }

    private void changeCartridge() {
        holder.advance(new WindowHost());
        over = false;
        afterFrame.clear();
        inspect(debugger::cartridgeStarts);
        input.startAfresh();
        peripherals.gamepads.resend();
        inspect(listener::started);
    }

    private void goForward(Session session) {
        playback.frameStarts();
        debugger.beforeFrame(session);

        List<InputEvent> events = input.drain();
        peripherals.gamepads.poll(events);
        stepping = session;
        try {
            session.step(events);
        } finally {
            stepping = null;
            finishingFrame = false;
        }
        if (!isLeaving()) {
            show(session);
            while (!afterFrame.isEmpty()) {
                commands.run(() -> betweenFrames(afterFrame.remove()));
            }
        }
    }

    private void goBack(Session session) {
        if (session.rewind(REWIND_SPEED) > 0) {
            show(session);
        }
    }

    private void show(Session session) {
        listener.present(session);
        if (over != session.isOver()) {
            over = !over;
            if (over) {
                reportEnding(session);
            } else {
                listener.resumed();
            }
        }
    }

    private void reportEnding(Session session) {
        Ending ending = session.ending().orElse(new Ending.Finished());
        if (ending instanceof Ending.Failed failed) {
            listener.failed(session.explain(failed.fault()));
        } else {
            listener.finished(ending instanceof Ending.Exited exited ? exited.message() : "");
        }
    }

    void quit() {
        quitting = true;
    }

    private boolean isLeaving() {
        return quitting || holder.hasNext();
    }

    void restart() {
        load(request);
    }

    void restartWith(List<String> modules) {
        load(request.withOptions(request.options().withModules(modules)));
    }

    private void load(RunRequest wanted) {
        try {
            holder.load(wanted);
            request = wanted;
        } catch (CartridgeLoadException | UserError e) {
            listener.broken(String.valueOf(e.getMessage()));
        }
    }

    void inspect(Consumer<Session> look) {
        Session session = holder.playing();
        if (session != null) {
            look.accept(session);
        }
    }

    void finishFrameThen(Consumer<Session> action) {
        if (debugger.isStopped()) {
            finishingFrame = true;
            afterFrame.add(action);
        } else {
            betweenFrames(action);
        }
    }

    void betweenFrames(Consumer<Session> action) {
        if (debugger.isStopped()) {
            listener.warning("The game is stopped in the middle of a frame: let it go on first.");
        } else if (stepping != null) {
            afterFrame.add(action);
        } else {
            inspect(action.andThen(this::show));
        }
    }

    /** Frames that are run again, to go back in time, stop for nothing. */
    private final class WindowHost implements Host {
        @Override
        public void trace(int line) {
            if (stepping != null) {
                debugger.beforeStatement(stepping, line);
            }
        }

        @Override
        public void debug(int line) {
            if (stepping != null) {
                debugger.atDebugStatement(stepping, line);
            }
        }

        @Override
        public boolean shouldIgnore(RuntimeFault fault) {
            return stepping != null && debugger.ignores(stepping, fault);
        }

        @Override
        public boolean shouldAbort() {
            Session session = stepping;
            if (session == null) {
                return false;
            }
            commands.runWaiting();
            debugger.inLongFrame(session);
            return isLeaving();
        }

        @Override
        public boolean wantsAudio() {
            return stepping != null && playback.isRealTime() && peripherals.speaker.listens();
        }

        @Override
        public void play(short[] samples, int frames) {
            if (wantsAudio()) {
                peripherals.speaker.play(samples, frames);
            }
        }

        @Override
        public void say(String text) {
            if (!request.has(RunFlag.TRANSCRIPT)) {
                Terminal.standard().printError(text);
            }
        }

        @Override
        public void warn(String message) {
            Terminal.standard().warn(message);
            listener.warning(message);
        }
    }
}
