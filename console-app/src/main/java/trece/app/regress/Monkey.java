package trece.app.regress;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.replay.Replay;
import trece.app.run.Game;
import trece.app.run.RunFlag;
import trece.app.run.Session;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.host.RuntimeFault;

/** Plays a cartridge at random until it meets an error, starting it again whenever it ends. */
public final class Monkey {
    /** A run is cut off here, so that its replay stays within what a replay may hold. */
    private static final int LONGEST_RUN = 500_000;

    /** So many runs in a row that end in the same frame show that input changes nothing. */
    private static final int SAME_ENDS = 20;

    private final Game game;
    private final Terminal terminal;

    /** @param kind what two failures share when they are the same: the error and its line */
    private record Failure(String kind, String report) {}

    private record Run(int frames, Replay recording, Optional<Failure> failure) {}

    public Monkey(Game game, Terminal terminal) {
        this.game = game;
        this.terminal = terminal;
    }

    /** Returns whether it met no error. If it did, the folder gets the replay that leads to it. */
    public boolean play(int frames, Path folder) {
        int seed = game.request().number(RunFlag.SEED).orElse(0);
        RandomPlayer player = new RandomPlayer(game.source().text(), seed);
        int played = 0;
        int runs = 0;
        int sameEnds = 0;
        int lastLength = -1;
        while (played < frames && sameEnds < SAME_ENDS) {
            player.letGo();
            Run run = run(Replay.EMPTY.upTo(Math.min(frames - played, LONGEST_RUN)), player::next);
            if (run.failure().isPresent()) {
                report(run, folder.resolve(game.cart().name() + ".monkey-" + seed + Replay.EXTENSION));
                return false;
            }
            sameEnds = run.frames() == lastLength && lastLength < LONGEST_RUN ? sameEnds + 1 : 0;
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
        Replay shrunk = Shrinker.shrink(run.recording(), candidate -> {
            Run again = run(candidate, screen -> List.of());
            boolean same = again.failure().map(Failure::kind).equals(Optional.of(failure.kind()));
            return same ? again.recording().frames() : OptionalInt.empty();
        });
        shrunk.write(file);
        int events = shrunk.moments().stream()
                .mapToInt(moment -> moment.events().size())
                .sum();
        terminal.println(events + (events == 1 ? " event leads" : " events lead") + " to it in frame "
                + shrunk.frames().orElseThrow() + ":");
        StringBuilder command =
                new StringBuilder("  trece run " + game.request().cart() + " --replay " + file);
        game.request().values(RunFlag.ROOT).forEach(root -> command.append(" --root " + root));
        terminal.println(command.toString());
    }

    private Run run(Replay replay, Function<Picture, List<InputEvent>> player) {
        try (Session session = Session.start(game.withReplay(replay), new Host() {})) {
            Optional<Failure> failure;
            try {
                while (!session.isOver()) {
                    session.step(player.apply(session.picture()));
                }
                failure = session.ending().orElse(null) instanceof Ending.Failed failed
                        ? Optional.of(failureOf(failed.fault()))
                        : Optional.empty();
            } catch (UserError e) {
                throw e;
            } catch (RuntimeException e) {
                Log.cause(e);
                failure = Optional.of(new Failure(e.getClass().getName(), "internal error: " + e));
            }
            return new Run(session.frame(), session.recording().upTo(session.frame() + 1), failure);
        }
    }

    private Failure failureOf(RuntimeFault fault) {
        int line = fault.callers().isEmpty() ? 0 : fault.callers().get(0).line();
        return new Failure(fault.number() + " at " + line, game.explain(fault));
    }
}
