package trece.app.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.SaveFolderCopy;
import trece.app.storage.state.StateFile;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.core.state.StateException;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;

/**
 * A cartridge being played. The window, the headless runner and the tests all drive one of these, from one thread; it
 * sees to everything else that the request asks for.
 */
public final class Session implements AutoCloseable {
    private final LoadedCartridge game;
    private final Host host;
    private final SaveLocation saves;
    private final RunOutputs outputs = new RunOutputs(this::outputFailed);
    private final InputLog inputLog;
    private final Console console;
    private final RecordedConsole play;
    private final RewindController rewinder;
    private final boolean live;
    private final int lastFrame;
    private @Nullable RunOutput gif;
    private @Nullable UserError lostOutput;
    private boolean edited;

    private Session(LoadedCartridge game, Host host, SaveLocation saves) {
        this.game = game;
        this.host = host;
        this.saves = saves;
        live = !game.request().headless();
        lastFrame = game.lastFrame();
        Replay start = header(game, saves, host);
        inputLog = new InputLog(start, game.replay(), live);
        SessionHost relay = new SessionHost(host, outputs, inputLog);
        ConsoleSetup setup = new ConsoleSetup(
                game.folders(saves.folder()),
                start.seed().orElseThrow(),
                game.options().ignoreErrors());
        Log.debug("Booting with {}", setup);
        ModuleSaveStates slots = new ModuleSaveStates(game, saves.folder(), relay);
        console = Console.boot(game.cartridge(), setup, relay, game.modules().extension(slots));
        outputs.booted();
        play = new RecordedConsole(console, inputLog, slots);
        rewinder = new RewindController(play, inputLog, relay);
    }

    /** What the run depends on before its first frame. */
    private static Replay header(LoadedCartridge game, SaveLocation saves, Host host) {
        RunRequest request = game.request();
        boolean recorded = !request.headless()
                || request.outputs().recording() != null
                || !request.outputs().states().isEmpty();
        SaveFolderCopy files = recorded ? saves.copy(host) : game.replay().saves();
        return new Replay(
                OptionalInt.of(game.chooseSeed()), OptionalInt.empty(), game.portableOptions(), files, List.of());
    }

    public static Session start(LoadedCartridge game, Host host) {
        return start(game, host, Terminal.standard());
    }

    static Session start(LoadedCartridge game, Host host, Terminal terminal) {
        if (game.request().replay().isPresent() && game.replay().isEmpty()) {
            host.warn(game.request().replay().get() + " is empty: the run has no input");
        }
        SaveLocation saves = SaveLocation.open(game);
        Session session = null;
        try {
            session = new Session(game, host, saves);
            Path state = game.request().loadState().orElse(null);
            if (state != null) {
                session.loadState(state);
            }
            RunOutputFactory.attach(session, game.request(), terminal);
            return session;
        } catch (RuntimeException e) {
            if (session != null) {
                session.console.close();
            }
            saves.close();
            throw e;
        }
    }

    /** Plays one frame with what the player did since the last, and returns whether there will be another. */
    public boolean step(List<InputEvent> fromPlayer) {
        if (isOver()) {
            return false;
        }
        if (live) {
            rewinder.beforeFrame();
        }
        if (play.step(fromPlayer)) {
            outputs.frame(play.frame(), console.picture());
        }
        Ending ending = console.ending();
        if (ending != null) {
            outputs.ended(ending);
        }
        return !isOver();
    }

    /** Whether the cartridge has ended or the run has reached its limit. Without a player, a lost output also ends it. */
    public boolean isOver() {
        return play.frame() >= lastFrame || console.ending() != null || lostOutput != null;
    }

    /** Goes back so many frames, or as far as it can, and returns how many. Only a run in a window keeps its past. */
    public int rewind(int frames) {
        int before = play.frame();
        if (rewinder.backTo(before - frames)) {
            outputs.cutTo(play.frame());
        }
        return before - play.frame();
    }

    /** Takes note that a debugger has set a variable, which a rewind then keeps but a recording cannot. */
    public void noteEdit() {
        rewinder.checkpointSoon();
        if (!edited) {
            edited = true;
            host.warn("a recording or a test of this run will lack the variables that you change");
        }
    }

    /** The bytes of a state file, or a {@link StateException}. */
    public byte[] state() {
        return play.save(game.origin());
    }

    public void saveState(Path file) {
        try {
            OutputFileWriter.write(file, state());
        } catch (StateException e) {
            throw new UserError("cannot save the state " + file + ": " + e.getMessage(), e);
        }
    }

    /** Goes on from a state. After a {@link StateException} the game is as it was. */
    public void loadState(byte[] state) {
        boolean ownPast = play.load(state, game.origin());
        outputs.cutTo(ownPast ? play.frame() : 0);
        rewinder.forget();
        ending().ifPresent(outputs::ended);
    }

    public void loadState(Path file) {
        try {
            loadState(StateFile.read(file));
        } catch (StateException e) {
            throw new UserError("cannot load the state " + file + ": " + e.getMessage(), e);
        }
    }

    /** The file of one of the player's state slots for this cartridge. */
    public Path slot(int number) {
        return game.request().folders().states(game.cart().saveName()).resolve("slot-" + number + ".state");
    }

    public void screenshot(Path file) {
        OutputFileWriter.write(file, RunOutputFactory.png(console.picture()));
    }

    public void startGif(Path file) {
        stopGif().run();
        gif = RunOutputFactory.gif(file, console::framesPerSecond);
        attach(gif);
    }

    /** Stops recording, and returns the slow work of writing the file, which any thread may do. */
    public Runnable stopGif() {
        RunOutput stopped = gif;
        gif = null;
        if (stopped == null) {
            return () -> {};
        }
        outputs.remove(stopped);
        return stopped::close;
    }

    public boolean recordsGif() {
        return gif != null;
    }

    /** Adds an output, which closes with the session. */
    public void attach(RunOutput output) {
        outputs.add(output);
        ending().ifPresent(output::ended);
    }

    /** The run from its first frame until now, including a last frame that stopped before it was painted. */
    public Replay recording() {
        boolean stoppedInFrame = ending().filter(end -> end instanceof Ending.Exited || end instanceof Ending.Failed)
                .isPresent();
        return inputLog.recording(play.frame() + (stoppedInFrame ? 1 : 0));
    }

    /** The number of the last frame that was painted. */
    public int frame() {
        return play.frame();
    }

    public Picture picture() {
        return console.picture();
    }

    public int framesPerSecond() {
        return console.framesPerSecond();
    }

    public Optional<Ending> ending() {
        return Optional.ofNullable(console.ending());
    }

    public int exitStatus() {
        Ending ending = ending().orElse(null);
        if (ending instanceof Ending.Exited exited) {
            return exited.code();
        }
        return ending instanceof Ending.Failed ? ExitStatus.FAILED : ExitStatus.OK;
    }

    public Console console() {
        return console;
    }

    public LoadedCartridge game() {
        return game;
    }

    public Cartridge cartridge() {
        return game.cartridge();
    }

    public CartridgeFiles cart() {
        return game.cart();
    }

    /** The names of the modules that are loaded, in order. */
    public List<String> modules() {
        return game.modules().names();
    }

    public String explain(RuntimeFault fault) {
        return game.explain(fault);
    }

    /** The first output of a headless run that could not be written. */
    Optional<UserError> lostOutput() {
        return Optional.ofNullable(lostOutput);
    }

    private void outputFailed(UserError failure) {
        if (live || lostOutput != null) {
            host.warn(String.valueOf(failure.getMessage()));
        } else {
            lostOutput = failure;
        }
    }

    /** Finishes every output. The cart stays open. */
    @Override
    public void close() {
        try (saves) {
            outputs.close();
            console.close();
        }
    }
}
