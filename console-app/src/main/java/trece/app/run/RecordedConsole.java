package trece.app.run;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.app.io.UserError;
import trece.app.storage.replay.FrameInput;
import trece.app.storage.replay.Replay;
import trece.app.storage.state.CodeFingerprint;
import trece.app.storage.state.RewindBuffer.Checkpoint;
import trece.app.storage.state.StateFile;
import trece.vm.Console;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.host.InputEvent;

/**
 * A console together with its input: the part of a session that steps, and that a state or a checkpoint holds. It
 * counts frames itself, since a state that the cartridge loads turns back the console's count but not the run's.
 */
final class RecordedConsole {
    private static final String RUN = "run";
    private static final String HISTORY = "history";

    private final Console console;
    private final InputLog inputLog;
    private final ModuleSaveStates slots;
    private int frame;

    /** The section that says where the run stands. */
    private record Run(int frame, InputState held) {
        static Run of(Snapshot snapshot) {
            StateReader in = snapshot.section(RUN);
            Run run = new Run(in.getInt(0, Integer.MAX_VALUE - 1), new InputState());
            parse(in.getString()).moments().forEach(moment -> run.held.follow(moment.events()));
            return run;
        }

        byte[] bytes() {
            StateWriter out = new StateWriter();
            out.putInt(frame);
            out.putString(Replay.EMPTY
                    .withMoments(List.of(new FrameInput(1, held.asEvents())))
                    .text());
            return out.toByteArray();
        }
    }

    RecordedConsole(Console console, InputLog inputLog, ModuleSaveStates slots) {
        this.slots = slots;
        this.console = console;
        this.inputLog = inputLog;
    }

    int frame() {
        return frame;
    }

    /** Plays a frame, and returns whether it was painted. */
    boolean step(List<InputEvent> fromPlayer) {
        Snapshot asked = slots.takeLoad();
        List<InputEvent> corrections = asked == null ? List.of() : loadForModule(asked);
        List<InputEvent> events = inputLog.begin(frame + 1, fromPlayer);
        boolean painted;
        try {
            painted = console.step(InputLog.joined(corrections, events));
        } finally {
            inputLog.end();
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
            InputState then = Run.of(state).held();
            console.restore(state);
            return then.changesTo(inputLog.held()).stream()
                    .filter(event -> !(event instanceof InputEvent.Key key && key.down()))
                    .toList();
        } catch (StateException e) {
            slots.refuse(e);
            return List.of();
        }
    }

    private Snapshot snapshot() {
        return with(console.snapshot(), RUN, new Run(frame, inputLog.held()).bytes());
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
        inputLog.setHeld(run.held());
    }

    /** A state file also holds the input so far, so that a recording made after loading it starts at frame 1. */
    byte[] save(CodeFingerprint origin) {
        byte[] history = inputLog.recording(frame).text().getBytes(StandardCharsets.UTF_8);
        return StateFile.encode(origin, with(checkpoint().snapshot(), HISTORY, history));
    }

    /** Returns whether the state lies on the way that this run has come. If it is refused, nothing has changed. */
    boolean load(byte[] file, CodeFingerprint origin) {
        Snapshot snapshot = StateFile.decode(file, origin);
        Replay history =
                parse(new String(snapshot.sections().getOrDefault(HISTORY, new byte[0]), StandardCharsets.UTF_8));
        Replay sofar = inputLog.recording(frame);
        int before = frame;
        restore(snapshot);
        inputLog.adopt(history.upTo(frame));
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
