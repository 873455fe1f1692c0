package trece.app.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import trece.app.storage.cart.CompatibilityOptions;
import trece.app.storage.replay.FrameInput;
import trece.app.storage.replay.Replay;
import trece.vm.host.InputEvent;

/**
 * Chooses each frame's input, from a replay or from the player, and records it. The history is always one linear run
 * from frame 1: rewinding truncates it, and loading a state replaces it.
 */
final class InputLog {
    private final Replay givenReplay;
    private final boolean live;
    private Replay header;
    private final List<FrameInput> history = new ArrayList<>();

    /** The input to play up to {@code scriptEnd}: the given replay, or frames that a rewind is repeating. */
    private List<FrameInput> script;

    private int cursor;
    private int scriptEnd;

    /** After a replay ends, its keys stay held until the player presses something. */
    private boolean playerInControl;

    private final InputState player = new InputState();
    private InputState console = new InputState();
    private boolean inSyncWithPlayer = true;

    private int frame;
    private List<InputEvent> events = List.of();
    private Map<Integer, Integer> scriptedIgnores = Map.of();
    private final Map<Integer, Integer> ignored = new HashMap<>();

    /**
     * @param header the seed, options and starting saves of this run
     * @param live whether there is a player; if not, the events that a test sends are added to the replay's
     */
    InputLog(Replay header, Replay givenReplay, boolean live) {
        this.header = header;
        this.givenReplay = givenReplay;
        this.live = live;
        script = givenReplay.inputs();
        scriptEnd = givenEnd();
        playerInControl = live && scriptEnd == 0;
    }

    /** Starts a frame and returns its events. */
    List<InputEvent> beginFrame(int next, List<InputEvent> fromPlayer) {
        frame = next;
        scriptedIgnores = Map.of();
        events = List.of();
        if (live) {
            takeFromPlayerOrScript(fromPlayer);
        } else {
            takeFromScript();
            events = concat(events, fromPlayer);
        }
        console.apply(events);
        return events;
    }

    static List<InputEvent> concat(List<InputEvent> first, List<InputEvent> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private void takeFromPlayerOrScript(List<InputEvent> fromPlayer) {
        player.apply(fromPlayer);
        if (!playerInControl && frame > scriptEnd && !fromPlayer.isEmpty()) {
            playerInControl = InputState.pressesSomething(fromPlayer);
        }
        boolean usePlayerInput = playerInControl && frame > scriptEnd;
        if (usePlayerInput) {
            events = inSyncWithPlayer ? fromPlayer : console.changesTo(player);
        } else {
            takeFromScript();
        }
        inSyncWithPlayer = usePlayerInput;
    }

    private void takeFromScript() {
        while (cursor < script.size() && script.get(cursor).frame() <= frame) {
            FrameInput input = script.get(cursor++);
            if (input.frame() == frame) {
                events = input.events();
                scriptedIgnores = input.ignored();
            }
        }
    }

    /** Whether the script says to ignore the next error with this number. */
    boolean scriptIgnores(int error) {
        return ignored.getOrDefault(error, 0) < scriptedIgnores.getOrDefault(error, 0);
    }

    void recordIgnored(int error) {
        ignored.merge(error, 1, Integer::sum);
    }

    void endFrame() {
        if (!events.isEmpty() || !ignored.isEmpty()) {
            history.add(new FrameInput(frame, events, ignored));
            ignored.clear();
        }
    }

    /**
     * After the console is restored to frame {@code from}, schedules the recorded input up to frame {@code to} again.
     */
    void replayRange(int from, int to) {
        List<FrameInput> repeated = new ArrayList<>();
        while (!history.isEmpty() && history.get(history.size() - 1).frame() > from) {
            repeated.add(0, history.remove(history.size() - 1));
        }
        repeated.removeIf(input -> input.frame() > to);
        setScript(repeated, to);
    }

    /** Replaces the history with that of a loaded state. Uses the less strict options of the two runs. */
    void replaceHistory(Replay loaded) {
        CompatibilityOptions saved = loaded.options();
        CompatibilityOptions current = header.options();
        CompatibilityOptions merged = new CompatibilityOptions(
                saved.strict() && current.strict(),
                current.div1(),
                saved.ignoreErrors() || current.ignoreErrors(),
                current.modules());
        header = new Replay(loaded.seed(), OptionalInt.empty(), header.program(), merged, loaded.saves(), List.of());
        history.clear();
        history.addAll(loaded.inputs());
        setScript(new ArrayList<>(), loaded.frames().orElse(0));
    }

    /** Plays this input up to a frame, and then the rest of the given replay unless the player has taken over. */
    private void setScript(List<FrameInput> inputs, int lastScriptedFrame) {
        if (!playerInControl) {
            givenReplay.inputs().stream()
                    .filter(input -> input.frame() > lastScriptedFrame)
                    .forEach(inputs::add);
        }
        script = inputs;
        cursor = 0;
        scriptEnd = playerInControl ? lastScriptedFrame : Math.max(lastScriptedFrame, givenEnd());
    }

    private int givenEnd() {
        List<FrameInput> inputs = givenReplay.inputs();
        return givenReplay
                .frames()
                .orElse(inputs.isEmpty() ? 0 : inputs.get(inputs.size() - 1).frame());
    }

    /** The input state that the console has been sent. */
    InputState held() {
        return console;
    }

    void setHeld(InputState held) {
        console = held;
        inSyncWithPlayer = false;
    }

    Replay recording(int lastFrame) {
        return header.withInputs(history).upTo(lastFrame);
    }
}
