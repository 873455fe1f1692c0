package trece.app.emulation;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.run.ExitStatus;
import trece.app.run.PlayerMessage;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.RuntimeFault;

/** The emulation thread's main loop: waits until a frame is due, runs it and presents it. Not thread-safe. */
final class EmulationLoop implements Runnable {
    /** Frames rewound per frame time. */
    private static final int REWIND_SPEED = 2;

    final PlaybackState playback = new PlaybackState();
    final DebugController debugger;
    final CartridgeLoader loader;
    private final SessionHolder sessions = new SessionHolder();
    private final FrameLimiter limiter = new FrameLimiter(System.nanoTime());
    private final Queue<Consumer<Session>> afterFrame = new ArrayDeque<>();
    private final InputLatch input;
    private final InputUsageMonitor inputObserver;
    private final SharedAudioAndThreads shared;
    private final CommandQueue commands;
    private final EmulationListener listener;
    private final RunRequest request;

    /** The session that is in mid-frame, else null. */
    private @Nullable Session stepping;

    /** Whether the next session runs another program or other modules, so that it cannot load a state of this one. */
    private boolean changingCode;

    private boolean finishingFrame;
    private boolean ended;
    private boolean quitting;

    EmulationLoop(
            RunRequest request,
            InputLatch input,
            SharedAudioAndThreads shared,
            CommandQueue commands,
            EmulationListener listener) {
        this.request = request;
        this.input = input;
        this.shared = shared;
        this.commands = commands;
        this.listener = listener;
        loader = new CartridgeLoader(request, listener);
        inputObserver = new InputUsageMonitor(input.mouse, listener);
        debugger = new DebugController(
                commands, listener, () -> isSessionEnding() || finishingFrame || playback.isRewinding());
    }

    @Override
    public void run() {
        reportingFailures(this::begin);
        while (!quitting) {
            reportingFailures(this::iterate);
        }
        Session last = sessions.current();
        int exitStatus = last == null ? ExitStatus.FAILED : last.exitStatus();
        reportingFailures(() -> inspect(session -> listener.quitting(session, input.hasPressed())));
        reportingFailures(sessions::close);
        loader.close();
        listener.closed(exitStatus);
    }

    private void begin() {
        if (request.watch()) {
            loader.startWatching(() -> commands.post(this::restart));
        }
        restart();
    }

    /** Reports any failure to the listener instead of ending the thread, so that the front end can show it. */
    private void reportingFailures(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            Log.exception(e);
            ended = true;
            listener.failed(PlayerMessage.ofException(e));
        }
    }

    /** The end of a pause drops its taps when it is asked for. Here that would also drop those made since. */
    private void awaitCommand() {
        boolean wasPaused = playback.isPaused();
        commands.runNext(Long.MAX_VALUE);
        if (!wasPaused || playback.isPaused()) {
            input.dropTaps();
        }
    }

    private void iterate() {
        Session session = sessions.current();
        if (sessions.hasNext()) {
            startNextSession();
        } else if (session == null || !(playback.isRewinding() || (playback.shouldAdvance() && !ended))) {
            awaitCommand();
        } else if (!commands.runNext(limiter.nanosUntilNextFrame(System.nanoTime()))) {
            limiter.startFrame(System.nanoTime(), session.framesPerSecond() * playback.speed());
            if (playback.isRewinding()) {
                rewindFrame(session);
            } else {
                runFrame(session);
            }
        }
    }

    private void startNextSession() {
        inspect(changingCode ? session -> listener.quitting(session, input.hasPressed()) : listener::restarting);
        changingCode = false;
        loader.remembered.sessionStarted();
        sessions.startNext(new InteractiveHost());
        ended = false;
        afterFrame.clear();
        inspect(debugger::sessionStarted);
        input.resetForNewSession();
        inspect(inputObserver::sessionStarted);
        inspect(listener::started);
    }

    private void runFrame(Session session) {
        playback.frameStarts();
        debugger.beforeFrame(session);

        List<InputEvent> events = input.drain(session.console());
        stepping = session;
        try {
            session.step(events);
        } finally {
            stepping = null;
            finishingFrame = false;
        }
        if (!isSessionEnding()) {
            inputObserver.afterFrame(session.console());
            present(session);
            while (!afterFrame.isEmpty()) {
                commands.run(() -> betweenFrames(afterFrame.remove()));
            }
        }
    }

    private void rewindFrame(Session session) {
        if (session.rewind(REWIND_SPEED) > 0) {
            present(session);
        }
    }

    private void present(Session session) {
        listener.frameReady(session);
        if (ended != session.isOver()) {
            ended = !ended;
            if (ended) {
                reportEnding(session);
            } else {
                listener.resumed();
            }
        }
    }

    private void reportEnding(Session session) {
        Ending ending = session.ending().orElse(new Ending.Finished());
        if (ending instanceof Ending.Failed failed) {
            listener.failed(PlayerMessage.ofFault(session.game(), failed.fault(), false));
        } else {
            listener.finished(ending instanceof Ending.Exited exited ? exited.message() : "");
        }
    }

    void quit() {
        quitting = true;
    }

    private boolean isSessionEnding() {
        return quitting || sessions.hasNext();
    }

    void restart() {
        loader.load().ifPresent(sessions::setNext);
    }

    void restartWith(List<String> modules) {
        loader.loadWithModules(modules).ifPresent(sessions::setNext);
        changingCode = sessions.hasNext();
    }

    void playProgram(String program) {
        loader.loadProgram(program).ifPresent(sessions::setNext);
        changingCode = sessions.hasNext();
    }

    void forgetChoices() {
        loader.forgetChoices();
        listener.info("Errors are shown again, and the game's options are off from the next reset");
    }

    void inspect(Consumer<Session> action) {
        Session session = sessions.current();
        if (session != null) {
            action.accept(session);
        }
    }

    void finishFrameThen(Consumer<Session> action) {
        if (debugger.isSuspended()) {
            finishingFrame = true;
            afterFrame.add(action);
        } else {
            betweenFrames(action);
        }
    }

    void betweenFrames(Consumer<Session> action) {
        if (debugger.isSuspended()) {
            listener.warning("The game is stopped in the middle of a frame: let it go on first.");
        } else if (stepping != null) {
            afterFrame.add(action);
        } else {
            inspect(action.andThen(this::present));
        }
    }

    /** Connects the console to the debugger and the speaker. {@code stepping} is null while a rewind replays frames. */
    private final class InteractiveHost implements Host {
        @Override
        public void runInParallel(int count, IntConsumer task) {
            shared.workers.run(count, task);
        }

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
            return stepping != null
                    && (loader.remembered.ignores(fault.number()) || debugger.shouldIgnore(stepping, fault));
        }

        @Override
        public void fileFound(Path file) {
            loader.watcher().ifPresent(watcher -> watcher.follow(file));
        }

        @Override
        public void fileNotFound(String name) {
            loader.watcher().ifPresent(watcher -> watcher.followMissing(name));
        }

        @Override
        public boolean shouldAbort() {
            Session session = stepping;
            if (session == null) {
                return false;
            }
            commands.runPending();
            debugger.inLongFrame(session);
            return isSessionEnding();
        }

        @Override
        public boolean wantsAudio() {
            return stepping != null && playback.isRealTime() && shared.speaker.wantsAudio();
        }

        @Override
        public void play(short[] samples, int frames) {
            if (wantsAudio()) {
                shared.speaker.play(samples, frames);
            }
        }

        @Override
        public void say(String text) {
            if (request.outputs().transcript() == null) {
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
