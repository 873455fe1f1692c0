package trece.app.tools.regress;

import static trece.app.io.Terminal.quoted;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.LoadedCartridge;
import trece.app.run.Session;
import trece.app.storage.replay.Replay;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;

/** Plays a cartridge with random input until a runtime error, restarting it whenever it ends. */
public final class MonkeyTester implements Host {
    /** A run stops after this many frames, to keep its recording within a replay's limits. */
    private static final int MAX_RUN_FRAMES = 500_000;

    /** If this many consecutive runs end in the same frame, input has no effect and testing stops. */
    private static final int MAX_IDENTICAL_RUNS = 20;

    private final LoadedCartridge game;
    private final Terminal terminal;
    private final FrameTimeout timer = new FrameTimeout();

    /** @param kind identifies a failure while its replay is shrunk: the error number and the line */
    private record Failure(String kind, String report) {}

    private record Run(int frames, Replay recording, Optional<Failure> failure) {}

    public MonkeyTester(LoadedCartridge game, Terminal terminal) {
        this.game = game;
        this.terminal = terminal;
    }

    /** Returns true if no error occurred. Otherwise writes the replay that causes it into {@code folder}. */
    public boolean play(int frames, Path folder) {
        int seed = game.request().seed().orElse(0);
        RandomInput player = new RandomInput(game.source().text(), seed);
        int played = 0;
        int runs = 0;
        int identicalRuns = 0;
        int lastLength = -1;
        while (played < frames && identicalRuns < MAX_IDENTICAL_RUNS) {
            player.releaseAll();
            Run run = run(Replay.EMPTY.upTo(Math.min(frames - played, MAX_RUN_FRAMES)), player::next);
            if (run.failure().isPresent()) {
                report(run, folder.resolve(game.cart().name() + ".monkey-" + seed + Replay.EXTENSION));
                return false;
            }
            identicalRuns = run.frames() == lastLength && lastLength < MAX_RUN_FRAMES ? identicalRuns + 1 : 0;
            lastLength = run.frames();
            played += run.frames();
            runs++;
        }
        terminal.println(game.source().name() + ": no error in " + played + " frames of random input"
                + (runs > 1 ? ", over " + runs + " runs" : "")
                + (played < frames ? "; it always ends after frame " + lastLength : ""));
        return true;
    }

    private void report(Run run, Path file) {
        Failure failure = run.failure().orElseThrow();
        terminal.println(failure.report());
        terminal.println("Met in frame " + (run.frames() + 1) + ". Shrinking the replay...");
        Replay shrunk = ReplayShrinker.shrink(run.recording(), candidate -> {
            Run again = run(candidate, screen -> List.of());
            boolean same = again.failure().map(Failure::kind).equals(Optional.of(failure.kind()));
            return same ? again.recording().frames() : OptionalInt.empty();
        });
        shrunk.write(file, terminal::warn);
        int events = shrunk.inputs().stream()
                .mapToInt(input -> input.events().size())
                .sum();
        terminal.println(events + (events == 1 ? " event leads" : " events lead") + " to it in frame "
                + shrunk.frames().orElseThrow() + ":");
        terminal.println("  " + commandToPlay(file));
    }

    private String commandToPlay(Path replay) {
        StringBuilder command =
                new StringBuilder("trece run " + quoted(game.request().cart()) + " --replay " + quoted(replay));
        game.request().roots().forEach(root -> command.append(" --root " + quoted(root)));
        game.request().trustedModules().forEach(module -> command.append(" --trust " + quoted(module)));
        return command.toString();
    }

    private Run run(Replay replay, Function<Picture, List<InputEvent>> player) {
        try (Session session = Session.start(game.withReplay(replay), this)) {
            Optional<Failure> failure;
            try {
                while (!session.isOver()) {
                    timer.startFrame();
                    session.step(player.apply(session.picture()));
                }
                failure = session.ending().flatMap(this::failureOf);
            } catch (UserError e) {
                throw e;
            } catch (RuntimeException e) {
                Log.exception(e);
                failure = Optional.of(new Failure(e.getClass().getName(), "internal error: " + e));
            }
            return new Run(session.frame(), session.recording().upTo(session.frame() + 1), failure);
        }
    }

    @Override
    public boolean shouldAbort() {
        return timer.isExpired();
    }

    private Optional<Failure> failureOf(Ending ending) {
        if (ending instanceof Ending.Interrupted) {
            return Optional.of(new Failure(
                    "stuck",
                    game.source().name() + ": a frame was given up after " + FrameTimeout.LONGEST_FRAME.toSeconds()
                            + " s"));
        }
        return ending instanceof Ending.Failed failed ? Optional.of(failureOf(failed.fault())) : Optional.empty();
    }

    private Failure failureOf(RuntimeFault fault) {
        int line = fault.callers().isEmpty() ? 0 : fault.callers().get(0).line();
        return new Failure(fault.number() + " at " + line, game.formatFault(fault));
    }
}
