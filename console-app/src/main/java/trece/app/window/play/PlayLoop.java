package trece.app.window.play;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.BrokenCartridge;
import trece.app.run.ExitStatus;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.app.window.input.InputLatch;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.RuntimeFault;

/** The console's thread: it waits for a frame's time, runs the frame and shows it. Nothing here is shared. */
final class PlayLoop implements Runnable {
    /** Rewinding goes back this many frames in the time of one. */
    private static final int REWIND_SPEED = 2;

    final Transport transport = new Transport();
    final Brakes brakes;
    private final Deck deck = new Deck();
    private final Pacer pacer = new Pacer(System.nanoTime());
    private final Queue<Consumer<Session>> afterFrame = new ArrayDeque<>();
    private final InputLatch input;
    private final Peripherals peripherals;
    private final Errands errands;
    private final Spectator spectator;
    private RunRequest request;

    /** The session whose frame is under way. */
    private @Nullable Session stepping;

    private @Nullable SourceWatcher watcher;
    private boolean finishingFrame;
    private boolean over;
    private boolean quitting;

    PlayLoop(RunRequest request, InputLatch input, Peripherals peripherals, Errands errands, Spectator spectator) {
        this.request = request;
        this.input = input;
        this.peripherals = peripherals;
        this.errands = errands;
        this.spectator = spectator;
        brakes = new Brakes(errands, spectator, () -> isLeaving() || finishingFrame || transport.isRewinding());
    }

    @Override
    public void run() {
        guarded(this::begin);
        while (!quitting) {
            guarded(this::turn);
        }
        Session last = deck.playing();
        guarded(deck::close);
        if (watcher != null) {
            watcher.close();
        }
        spectator.closed(last == null ? ExitStatus.FAILED : last.exitStatus());
    }

    private void begin() {
        if (request.watch()) {
            watcher = SourceWatcher.start(request, () -> errands.post(this::restart));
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
            spectator.failed(e instanceof UserError ? String.valueOf(e.getMessage()) : "Trece itself failed: " + e);
        }
    }

    private void turn() {
        Session session = deck.playing();
        if (deck.hasNext()) {
            changeCartridge();
        } else if (session == null || !(transport.isRewinding() || (transport.goesForward() && !over))) {
            errands.runNext(Long.MAX_VALUE);
            input.dropTaps();
        } else if (!errands.runNext(pacer.nanosLeft(System.nanoTime()))) {
            pacer.startFrame(System.nanoTime(), session.framesPerSecond() * transport.speed());
            if (transport.isRewinding()) {
                goBack(session);
            } else {
                goForward(session);
            }
        }
    }

    private void changeCartridge() {
        deck.advance(new WindowHost());
        over = false;
        afterFrame.clear();
        inspect(brakes::cartridgeStarts);
        input.startAfresh();
        peripherals.gamepads.resend();
        inspect(spectator::started);
    }

    private void goForward(Session session) {
        transport.frameStarts();
        brakes.beforeFrame(session);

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
                errands.run(() -> betweenFrames(afterFrame.remove()));
            }
        }
    }

    private void goBack(Session session) {
        if (session.rewind(REWIND_SPEED) > 0) {
            show(session);
        }
    }

    private void show(Session session) {
        spectator.present(session);
        if (over != session.isOver()) {
            over = !over;
            if (over) {
                reportEnding(session);
            } else {
                spectator.resumed();
            }
        }
    }

    private void reportEnding(Session session) {
        Ending ending = session.ending().orElse(new Ending.Finished());
        if (ending instanceof Ending.Failed failed) {
            spectator.failed(session.explain(failed.fault()));
        } else {
            spectator.finished(ending instanceof Ending.Exited exited ? exited.message() : "");
        }
    }

    void quit() {
        quitting = true;
    }

    private boolean isLeaving() {
        return quitting || deck.hasNext();
    }

    void restart() {
        load(request);
    }

    void restartWith(List<String> modules) {
        load(request.withOptions(request.options().withModules(modules)));
    }

    private void load(RunRequest wanted) {
        try {
            deck.load(wanted);
            request = wanted;
        } catch (BrokenCartridge | UserError e) {
            spectator.broken(String.valueOf(e.getMessage()));
        }
    }

    void inspect(Consumer<Session> look) {
        Session session = deck.playing();
        if (session != null) {
            look.accept(session);
        }
    }

    void finishFrameThen(Consumer<Session> action) {
        if (brakes.isStopped()) {
            finishingFrame = true;
            afterFrame.add(action);
        } else {
            betweenFrames(action);
        }
    }

    void betweenFrames(Consumer<Session> action) {
        if (brakes.isStopped()) {
            spectator.problem("The game is stopped in the middle of a frame: let it go on first.");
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
                brakes.beforeStatement(stepping, line);
            }
        }

        @Override
        public void debug(int line) {
            if (stepping != null) {
                brakes.atDebugStatement(stepping, line);
            }
        }

        @Override
        public boolean ignores(RuntimeFault fault) {
            return stepping != null && brakes.ignores(stepping, fault);
        }

        @Override
        public boolean interrupts() {
            Session session = stepping;
            if (session == null) {
                return false;
            }
            errands.runWaiting();
            brakes.inLongFrame(session);
            return isLeaving();
        }

        @Override
        public boolean listens() {
            return stepping != null && transport.isRealTime() && peripherals.speaker.listens();
        }

        @Override
        public void play(short[] samples, int frames) {
            if (listens()) {
                peripherals.speaker.play(samples, frames);
            }
        }

        @Override
        public void say(String text) {
            if (!request.has(RunFlag.TRANSCRIPT)) {
                Terminal.standard().complain(text);
            }
        }

        @Override
        public void warn(String message) {
            Terminal.standard().warn(message);
            spectator.problem(message);
        }
    }
}
