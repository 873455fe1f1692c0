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
 * A console and its input log: it steps the console and records each frame's input. A save state holds both. It counts
 * frames itself, because a state that a module loads resets the console's frame number but not the run's.
 */
final class RecordingConsole {
    private static final String RUN = "run";
    private static final String HISTORY = "history";

    private final Console console;
    private final InputLog inputLog;
    private final ModuleSaveSlots slots;
    private int frame;

    /** The state section with the run's frame number and held input. */
    private record RunSection(int frame, InputState held) {
        static RunSection of(Snapshot snapshot) {
            StateReader in = snapshot.section(RUN);
            RunSection run = new RunSection(in.getInt(0, Integer.MAX_VALUE - 1), new InputState());
            parse(in.getString()).inputs().forEach(input -> run.held.apply(input.events()));
            return run;
        }

        byte[] bytes() {
            StateWriter out = new StateWriter();
            out.putInt(frame);
            out.putString(Replay.EMPTY
                    .withInputs(List.of(new FrameInput(1, held.asEvents())))
                    .text());
            return out.toByteArray();
        }
    }

    RecordingConsole(Console console, InputLog inputLog, ModuleSaveSlots slots) {
        this.slots = slots;
        this.console = console;
        this.inputLog = inputLog;
    }

    Console console() {
        return console;
    }

    int frame() {
        return frame;
    }

    /** Plays a frame, and returns whether it was painted. */
    boolean step(List<InputEvent> fromPlayer) {
        Snapshot requested = slots.takeLoad();
        List<InputEvent> corrections = requested == null ? List.of() : loadForModule(requested);
        List<InputEvent> events = inputLog.beginFrame(frame + 1, fromPlayer);
        boolean painted;
        try {
            painted = console.step(InputLog.concat(corrections, events));
        } finally {
            inputLog.endFrame();
        }
        frame += painted ? 1 : 0;
        if (slots.wantsToSave()) {
            slots.save(this::snapshot);
        }
        return painted;
    }

    /**
     * Restores only the console, and returns the events that release the input that was held when the state was saved.
     * Key presses are dropped, or the key that requested the load would request it again.
     */
    private List<InputEvent> loadForModule(Snapshot state) {
        try {
            InputState savedInput = RunSection.of(state).held();
            console.restore(state);
            return savedInput.changesTo(inputLog.held()).stream()
                    .filter(event -> !(event instanceof InputEvent.Key key && key.down()))
                    .toList();
        } catch (StateException e) {
            slots.warnLoadFailed(e);
            return List.of();
        }
    }

    private Snapshot snapshot() {
        return withSection(console.snapshot(), RUN, new RunSection(frame, inputLog.held()).bytes());
    }

    Checkpoint checkpoint() {
        Snapshot snapshot = snapshot();
        Map<String, byte[]> sections = new LinkedHashMap<>(snapshot.sections());
        slots.addSections(sections);
        return new Checkpoint(frame, new Snapshot(snapshot.frame(), sections));
    }

    void restore(Snapshot snapshot) {
        RunSection run = RunSection.of(snapshot);
        console.restore(snapshot);
        slots.restore(snapshot.sections());
        frame = run.frame();
        inputLog.setHeld(run.held());
    }

    /** A state file also holds the input so far, so that a recording made after loading it starts at frame 1. */
    byte[] save(CodeFingerprint fingerprint, Map<String, byte[]> extraSections) {
        byte[] history = inputLog.recording(frame).text().getBytes(StandardCharsets.UTF_8);
        Snapshot snapshot = withSection(checkpoint().snapshot(), HISTORY, history);
        for (Map.Entry<String, byte[]> section : extraSections.entrySet()) {
            snapshot = withSection(snapshot, section.getKey(), section.getValue());
        }
        return StateFile.encode(fingerprint, snapshot);
    }

    /** Returns whether the state is from this run's own history. If the state is refused, nothing changes. */
    boolean load(byte[] file, CodeFingerprint fingerprint) {
        Snapshot snapshot = StateFile.decode(file, fingerprint);
        Replay history =
                parse(new String(snapshot.sections().getOrDefault(HISTORY, new byte[0]), StandardCharsets.UTF_8));
        Replay current = inputLog.recording(frame);
        int before = frame;
        restore(snapshot);
        inputLog.replaceHistory(history.upTo(frame));
        return frame <= before && current.upTo(frame).equals(history);
    }

    private static Snapshot withSection(Snapshot snapshot, String name, byte[] section) {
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
