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
    private final ModuleSlots slots;
    private int frame;

    /** The section that says where the run stands. */
    private record Run(int frame, HeldInput held) {
        static Run of(Snapshot snapshot) {
            StateReader in = snapshot.section(RUN);
            Run run = new Run(in.getInt(0, Integer.MAX_VALUE - 1), new HeldInput());
            parse(in.getString()).moments().forEach(moment -> run.held.follow(moment.events()));
            return run;
        }

        byte[] bytes() {
            StateWriter out = new StateWriter();
            out.putInt(frame);
            out.putString(Replay.EMPTY
                    .withMoments(List.of(new Moment(1, held.asEvents())))
                    .text());
            return out.toByteArray();
        }
    }

    Playthrough(Console console, Timeline timeline, ModuleSlots slots) {
        this.slots = slots;
        this.console = console;
        this.timeline = timeline;
    }

    int frame() {
        return frame;
    }

    /** Plays a frame, and returns whether it was painted. */
    boolean step(List<InputEvent> fromPlayer) {
        Snapshot asked = slots.takeLoad();
        List<InputEvent> corrections = asked == null ? List.of() : loadForModule(asked);
        List<InputEvent> events = timeline.begin(frame + 1, fromPlayer);
        boolean painted;
        try {
            painted = console.step(Timeline.joined(corrections, events));
        } finally {
            timeline.end();
        }
        frame += painted ? 1 : 0;
        if (slots.wantsToSave()) {
            slots.save(this::snapshot);
        }
        return painted;
    }

    /**
     * Loads the console alone, and returns the events that let go of what was held when it was saved. No key is pressed
     * for it, since the one that asked for this would then ask again.
     */
    private List<InputEvent> loadForModule(Snapshot state) {
        try {
            HeldInput then = Run.of(state).held();
            console.restore(state);
            return then.changesTo(timeline.held()).stream()
                    .filter(event -> !(event instanceof InputEvent.Key key && key.down()))
                    .toList();
        } catch (StateException e) {
            slots.refuse(e);
            return List.of();
        }
    }

    private Snapshot snapshot() {
        return with(console.snapshot(), RUN, new Run(frame, timeline.held()).bytes());
    }

    Checkpoint checkpoint() {
        Snapshot snapshot = snapshot();
        Map<String, byte[]> sections = new LinkedHashMap<>(snapshot.sections());
        slots.addSections(sections);
        return new Checkpoint(frame, new Snapshot(snapshot.frame(), sections));
    }

    void restore(Snapshot snapshot) {
        Run run = Run.of(snapshot);
        console.restore(snapshot);
        slots.restore(snapshot.sections());
        frame = run.frame();
        timeline.setHeld(run.held());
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
