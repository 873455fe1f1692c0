package trece.app.run;

import java.util.List;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** {@code trece run --headless}: plays frames as fast as they come. */
public final class HeadlessRun implements Host {

    private final Terminal terminal;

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
        HeadlessRun run = new HeadlessRun(terminal, request.outputs().transcript() != null);
        ShutdownHook hook = ShutdownHook.register(() -> run.stopping = true, terminal);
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
            hook.close();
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
