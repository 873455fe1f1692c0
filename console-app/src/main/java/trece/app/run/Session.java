package trece.app.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.app.io.Log;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.platform.audio.StbVorbisDecoder;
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
 * One run of a cartridge: its console, input, saves and outputs. The window, the headless runner and the tests each
 * drive a session, from one thread.
 */
public final class Session implements AutoCloseable {
    private final Host host;
    private final GameIdentity identity;
    private final SaveLocation saves;
    private final RunOutputs outputs = new RunOutputs(this::outputFailed);
    private final InputLog inputLog;
    private final boolean live;
    private final boolean lenient;
    private final int lastFrame;
    private final SessionHost sessionHost;
    private final ConsoleSetup setup;

    // These four are replaced by loading a state that needs other modules.
    private LoadedCartridge game;
    private Console console;
    private RecordingConsole recorded;
    private RewindController rewinder;

    private @Nullable RunOutput gif;
    private @Nullable UserError outputFailure;
    private boolean anyOutputFailed;
    private boolean edited;

    private Session(LoadedCartridge game, Host host, GameIdentity identity, SaveLocation saves) {
        this.game = game;
        this.identity = identity;
        this.host = host;
        this.saves = saves;
        live = !game.request().headless();
        lenient = LenientFallbacks.isEnabled(game.request());
        lastFrame = game.lastFrame();
        Replay start = header(game, saves, host);
        inputLog = new InputLog(start, game.replay(), live);
        sessionHost = new SessionHost(host, outputs, inputLog, lenient);
        setup = new ConsoleSetup(
                saves.addTo(game.folders()),
                start.seed().orElseThrow(),
                game.options().ignoreErrors(),
                StbVorbisDecoder::open);
        Log.debug("Booting with {}", setup);
        recorded = boot(game);
        outputs.booted();
        console = recorded.console();
        rewinder = new RewindController(recorded, inputLog, sessionHost);
    }

    private RecordingConsole boot(LoadedCartridge cartridge) {
        ModuleSaveSlots slots = new ModuleSaveSlots(cartridge, saves.folder(), sessionHost);
        Console booted = Console.boot(
                cartridge.cartridge(), setup, sessionHost, cartridge.modules().extension(slots));
        return new RecordingConsole(booted, inputLog, slots);
    }

    /** The seed, options and saves that the run starts with. */
    private static Replay header(LoadedCartridge game, SaveLocation saves, Host host) {
        RunRequest request = game.request();
        boolean mayBeRecorded = !request.headless()
                || request.outputs().recording() != null
                || !request.outputs().states().isEmpty();
        SaveFolderCopy files = mayBeRecorded ? saves.copy(host) : game.replay().saves();
        return new Replay(
                OptionalInt.of(game.chooseSeed()),
                OptionalInt.empty(),
                game.cart().chosenProgram(),
                game.portableOptions(),
                files,
                List.of());
    }

    public static Session start(LoadedCartridge game, Host host) {
        return start(game, host, Terminal.standard());
    }

    static Session start(LoadedCartridge game, Host host, Terminal terminal) {
        if (game.request().replay().isPresent() && game.replay().isEmpty()) {
            host.warn(game.request().replay().get() + " is empty: the run has no input");
        }

        GameIdentity identity = new GameIdentity(game, host);
        SaveLocation saves = SaveLocation.open(game, identity);
        Session session = null;
        try {
            session = new Session(game, host, identity, saves);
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

    /** Runs one frame with the player's events since the last. Returns false once the run is over. */
    public boolean step(List<InputEvent> fromPlayer) {
        if (isOver()) {
            return false;
        }
        if (live) {
            rewinder.beforeFrame();
        }
        if (recorded.step(fromPlayer)) {
            outputs.frame(recorded.frame(), console.picture());
        }
        Ending ending = console.ending();
        if (ending != null) {
            outputs.ended(ending);
        }
        return !isOver();
    }

    /** Whether the cartridge has ended, the frame limit is reached, or an output of a headless run has failed. */
    public boolean isOver() {
        return recorded.frame() >= lastFrame || console.ending() != null || outputFailure != null;
    }

    /** Rewinds up to {@code frames} frames, and returns how many it did. Only a run in a window can rewind. */
    public int rewind(int frames) {
        int before = recorded.frame();
        if (rewinder.rewindTo(before - frames)) {
            outputs.truncateTo(recorded.frame());
        }
        return before - recorded.frame();
    }

    /** Call after a debugger sets a variable. Rewinding keeps such a change, but a recording cannot. */
    public void onVariableEdited() {
        rewinder.checkpointSoon();
        if (!edited) {
            edited = true;
            host.warn("a recording or a test of this run will lack the variables that you change");
        }
    }

    /** Returns the contents of a state file, or throws a {@link StateException}. */
    public byte[] state() {
        return recorded.save(game.fingerprint(), LenientFallbacks.stateSections(game, lenient));
    }

    public void saveState(Path file) {
        try {
            OutputFileWriter.write(file, state());
        } catch (StateException e) {
            throw new UserError("cannot save the state " + file + ": " + e.getMessage(), e);
        }
    }

    /** Resumes from a state. After a {@link StateException} the game is unchanged. */
    public void loadState(byte[] state) {
        boolean fromOwnHistory = false;
        try {
            fromOwnHistory = recorded.load(state, game.fingerprint());
        } catch (StateException refusal) {
            switchTo(game.withX86ChoiceOf(state).orElseThrow(() -> refusal), state);
        }
        outputs.truncateTo(fromOwnHistory ? recorded.frame() : 0);
        rewinder.clear();
        ending().ifPresent(outputs::ended);
    }

    /** Loads a state into a new console, which then replaces the present one. */
    private void switchTo(LoadedCartridge other, byte[] state) {
        RecordingConsole next = boot(other);
        try {
            next.load(state, other.fingerprint());
        } catch (StateException e) {
            next.console().close();
            throw e;
        }
        console.close();
        game = other;
        recorded = next;
        console = next.console();
        rewinder = new RewindController(next, inputLog, sessionHost);
    }

    public void loadState(Path file) {
        try {
            loadState(StateFile.read(file));
        } catch (StateException e) {
            throw new UserError("cannot load the state " + file + ": " + e.getMessage(), e);
        }
    }

    /** The name of this game's folders among the user's files: see {@link UserFolders#game}. */
    public String gameKey() {
        return identity.key();
    }

    /** The file of one of the player's state slots for this cartridge. */
    public Path slot(int number) {
        return game.request().folders().states(gameKey()).resolve("slot-" + number + ".state");
    }

    public void screenshot(Path file) {
        OutputFileWriter.write(file, RunOutputFactory.png(console.picture()));
    }

    /** Records each frame as a conversion returns it, such as scaled and filtered. */
    public void startGif(Path file, @Nullable UnaryOperator<FrameCopy> conversion) {
        stopGif().run();
        // With a conversion, the recorder drops frames when it is behind, and so never slows the game.
        gif = RunOutputFactory.gif(
                file, console::framesPerSecond, Objects.requireNonNullElse(conversion, UnaryOperator.identity()));
        attach(gif);
    }

    /** Stops recording, and returns a task that waits for the last frames to be written. Any thread may run it. */
    public Runnable stopGif() {
        RunOutput stopped = gif;
        gif = null;
        if (stopped == null) {
            return () -> {};
        }
        outputs.remove(stopped);
        return stopped::close;
    }

    public boolean isRecordingGif() {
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
        return inputLog.recording(recorded.frame() + (stoppedInFrame ? 1 : 0));
    }

    /** The number of the last frame that was painted. */
    public int frame() {
        return recorded.frame();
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
        if (anyOutputFailed) {
            return ExitStatus.USAGE_ERROR;
        }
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

    public String formatFault(RuntimeFault fault) {
        return game.formatFault(fault);
    }

    /** The first write failure among the outputs of a headless run. */
    Optional<UserError> outputFailure() {
        return Optional.ofNullable(outputFailure);
    }

    private void outputFailed(UserError failure) {
        anyOutputFailed = true;
        if (live || outputFailure != null) {
            host.warn(String.valueOf(failure.getMessage()));
        } else {
            outputFailure = failure;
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
