package trece.app.run;

import java.util.List;
import java.util.function.IntConsumer;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** {@code trece run --headless}: runs frames as fast as possible, without a window. */
public final class HeadlessRun implements Host {

    private final Terminal terminal;
    private final WorkerPool workers = new WorkerPool();

    private boolean sayGoesToTranscript;
    private volatile boolean stopping;

    private HeadlessRun(Terminal terminal, boolean sayGoesToTranscript) {
        this.terminal = terminal;
        this.sayGoesToTranscript = sayGoesToTranscript;
    }

    /** Returns the exit status. */
    public static int run(RunRequest request, Terminal terminal) {
        if (request.watch()) {
            throw new UserError("--watch needs a window: leave out --headless");
        }
        HeadlessRun run = new HeadlessRun(terminal, request.outputs().transcript() != null);
        ShutdownHook hook = ShutdownHook.register(() -> run.stopping = true, terminal);
        try (CartridgeFiles cart = LenientFallbacks.openCartridge(request)) {
            return run.play(LoadedCartridge.load(cart, request));
        } catch (CartridgeLoadException compileError) {
            terminal.printError(String.valueOf(compileError.getMessage()));
            if (run.sayGoesToTranscript) {
                TranscriptOutput transcript = TranscriptOutput.open(request, terminal);
                transcript.loadFailed(compileError);
                transcript.close();
            }
            return ExitStatus.FAILED;
        } finally {
            hook.close();
        }
    }

    private int play(LoadedCartridge game) {
        LenientFallbacks.decisionsOf(game).forEach(terminal::warn);
        Session session = Session.start(game, this, terminal);
        try (session;
                workers) {
            while (!stopping && !session.isOver()) {
                session.step(List.of());
            }
            // A module's say() during shutdown comes after the transcript has ended, so it goes to standard error.
            sayGoesToTranscript = false;
        }
        Ending ending = session.ending().orElse(null);
        Log.debug("Stopped after frame {}", session.frame());
        if (ending instanceof Ending.Failed failed) {
            terminal.printError(game.formatFault(failed.fault()));
        } else if (ending instanceof Ending.Exited exited && !exited.message().isEmpty()) {
            terminal.printError(exited.message());
        }
        if (session.outputFailure().isPresent()) {
            throw session.outputFailure().get();
        }
        return session.exitStatus();
    }

    @Override
    public void say(String text) {
        if (!sayGoesToTranscript) {
            terminal.printError(text);
        }
    }

    @Override
    public void warn(String message) {
        terminal.warn(message);
    }

    @Override
    public void runInParallel(int count, IntConsumer task) {
        workers.run(count, task);
    }

    @Override
    public boolean shouldAbort() {
        return stopping;
    }
}
