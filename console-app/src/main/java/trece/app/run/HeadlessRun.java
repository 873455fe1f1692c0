package trece.app.run;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** {@code trece run --headless}: plays frames as fast as they come. */
public final class HeadlessRun implements Host {
    /** How long Ctrl+C waits for the outputs, of which a GIF is the slowest. */
    private static final int SECONDS_TO_FINISH = 30;

    private final Terminal terminal;
    private final CountDownLatch finished = new CountDownLatch(1);
    private boolean transcribed;
    private volatile boolean stopping;

    private HeadlessRun(Terminal terminal, boolean transcribed) {
        this.terminal = terminal;
        this.transcribed = transcribed;
    }

    /** Returns the exit status. */
    public static int run(RunRequest request, Terminal terminal) {
        if (request.watch()) {
            throw new UserError("--watch needs a window: leave out --headless");
        }
        HeadlessRun run = new HeadlessRun(terminal, request.has(RunFlag.TRANSCRIPT));
        Thread hook = new Thread(run::stop);
        Runtime.getRuntime().addShutdownHook(hook);
        try (CartridgeFiles cart = CartridgeFiles.open(request.cart())) {
            return run.play(LoadedCartridge.load(cart, request));
        } catch (CartridgeLoadException broken) {
            terminal.printError(String.valueOf(broken.getMessage()));
            if (run.transcribed) {
                TranscriptOutput transcript = TranscriptOutput.open(request, terminal);
                transcript.broken(broken);
                transcript.close();
            }
            return ExitStatus.FAILED;
        } finally {
            run.finished.countDown();
            if (!run.stopping) {
                Runtime.getRuntime().removeShutdownHook(hook);
            }
        }
    }

    private int play(LoadedCartridge game) {
        Session session = Session.start(game, this, terminal);
        try (session) {
            while (!stopping && !session.isOver()) {
                session.step(List.of());
            }
            // What a module says as it shuts down comes after the transcript's end.
            transcribed = false;
        }
        Ending ending = session.ending().orElse(null);
        Log.debug("Stopped after frame {}", session.frame());
        if (ending instanceof Ending.Failed failed) {
            terminal.printError(game.explain(failed.fault()));
        } else if (ending instanceof Ending.Exited exited && !exited.message().isEmpty()) {
            terminal.printError(exited.message());
        }
        if (session.lostOutput().isPresent()) {
            throw session.lostOutput().get();
        }
        return session.exitStatus();
    }

    /** Lets the transcript, the recording and the GIF be finished when the JVM is told to end. */
    private void stop() {
        stopping = true;
        try {
            if (!finished.await(SECONDS_TO_FINISH, TimeUnit.SECONDS)) {
                terminal.warn("stopped before all was written");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void say(String text) {
        if (!transcribed) {
            terminal.printError(text);
        }
    }

    @Override
    public void warn(String message) {
        terminal.warn(message);
    }

    @Override
    public boolean shouldAbort() {
        return stopping;
    }
}
