package trece.app.run;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.app.io.UserError;
import trece.app.replay.Moment;
import trece.app.replay.Replay;
import trece.app.state.Origin;
import trece.app.state.Rewind.Checkpoint;
import trece.app.state.StateFile;
import trece.vm.Console;
import trece.vm.host.InputEvent;
import trece.vm.state.Snapshot;
import trece.vm.state.StateException;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;

/**
 * A console together with its input: the part of a session that steps, and that a state or a checkpoint holds. It
 * counts frames itself, since a state that the cartridge loads turns back the console's count but not the run's.
 */
final class Playthrough {
    private static final String RUN = "run";
    private static final String HISTORY = "history";

    private final Console console;
    private final Timeline timeline;
    private int frame;

    Playthrough(Console console, Timeline timeline) {
        this.console = console;
        this.timeline = timeline;
    }

    int frame() {
        return frame;
    }

    /** Plays a frame, and returns whether it was painted. */
    boolean step(List<InputEvent> fromPlayer) {
        try {
            boolean painted = console.step(timeline.begin(frame + 1, fromPlayer));
            frame += painted ? 1 : 0;
            return painted;
        } finally {
            timeline.end();
        }
    }

    Checkpoint checkpoint() {
        Snapshot snapshot = console.snapshot();
        StateWriter run = new StateWriter();
        run.putInt(frame);
        run.putString(Replay.EMPTY
                .withMoments(List.of(new Moment(1, timeline.held().asEvents())))
                .text());
        return new Checkpoint(frame, with(snapshot, RUN, run.toByteArray()));
    }

    void restore(Snapshot snapshot) {
        StateReader run = snapshot.section(RUN);
        int savedFrame = run.getInt(0, Integer.MAX_VALUE - 1);
        HeldInput held = new HeldInput();
        parse(run.getString()).moments().forEach(moment -> held.follow(moment.events()));
        console.restore(snapshot);
        frame = savedFrame;
        timeline.setHeld(held);
    }

    /** A state file also holds the input so far, so that a recording made after loading it starts at frame 1. */
    byte[] save(Origin origin) {
        byte[] history = timeline.recording(frame).text().getBytes(StandardCharsets.UTF_8);
        return StateFile.encode(origin, with(checkpoint().snapshot(), HISTORY, history));
    }

    /** Returns whether the state lies on the way that this run has come. If it is refused, nothing has changed. */
    boolean load(byte[] file, Origin origin) {
        Snapshot snapshot = StateFile.decode(file, origin);
        Replay history =
                parse(new String(snapshot.sections().getOrDefault(HISTORY, new byte[0]), StandardCharsets.UTF_8));
        Replay sofar = timeline.recording(frame);
        int before = frame;
        restore(snapshot);
        timeline.adopt(history.upTo(frame));
        return frame <= before && sofar.upTo(frame).equals(history);
    }

    private static Snapshot with(Snapshot snapshot, String name, byte[] section) {
        Map<String, byte[]> sections = new LinkedHashMap<>(snapshot.sections());
        sections.put(name, section);
        return new Snapshot(snapshot.frame(), sections);
    }

    private static Replay parse(String text) {
        try {
            return Replay.parse("its input", text);
        } catch (UserError e) {
            throw new StateException("it is damaged: " + e.getMessage(), e);
        }
    }
}
