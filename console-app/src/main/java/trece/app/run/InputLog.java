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
 * Decides each frame's input, from a replay or from the player, and keeps what was decided. The past is always one
 * straight run from frame 1: going back cuts it, and loading a state replaces it.
 */
final class InputLog {
    private final Replay given;
    private final boolean live;
    private Replay start;
    private final List<FrameInput> past = new ArrayList<>();

    /** What is to be played up to {@code scriptEnd}: the given replay, or frames that are being played again. */
    private List<FrameInput> script;

    private int cursor;
    private int scriptEnd;

    /** After a replay the keys stay as it left them, until the player presses something. */
    private boolean playerDrives;

    private final InputState player = new InputState();
    private InputState console = new InputState();
    private boolean playerAndConsoleAgree = true;

    private int frame;
    private List<InputEvent> events = List.of();
    private Map<Integer, Integer> toIgnore = Map.of();
    private final Map<Integer, Integer> ignored = new HashMap<>();

    /**
     * @param start the seed, options and saves of this run
     * @param live whether there is a player; if not, events that a test makes up are simply added to the replay's
     */
    InputLog(Replay start, Replay given, boolean live) {
        this.start = start;
        this.given = given;
        this.live = live;
        script = given.moments();
        scriptEnd = givenEnd();
        playerDrives = live && scriptEnd == 0;
    }

    /** Starts a frame and returns its events. */
    List<InputEvent> begin(int next, List<InputEvent> fromPlayer) {
        frame = next;
        toIgnore = Map.of();
        events = List.of();
        if (live) {
            takeFromPlayerOrScript(fromPlayer);
        } else {
            takeFromScript();
            events = joined(events, fromPlayer);
        }
        console.follow(events);
        return events;
    }

    static List<InputEvent> joined(List<InputEvent> first, List<InputEvent> then) {
        if (first.isEmpty() || then.isEmpty()) {
            return first.isEmpty() ? then : first;
        }
        return Stream.concat(first.stream(), then.stream()).toList();
    }

    private void takeFromPlayerOrScript(List<InputEvent> fromPlayer) {
        player.follow(fromPlayer);
        if (!playerDrives && frame > scriptEnd && !fromPlayer.isEmpty()) {
            playerDrives = InputState.pressesSomething(fromPlayer);
        }
        boolean players = playerDrives && frame > scriptEnd;
        if (players) {
            events = playerAndConsoleAgree ? fromPlayer : console.changesTo(player);
        } else {
            takeFromScript();
        }
        playerAndConsoleAgree = players;
    }

    private void takeFromScript() {
        while (cursor < script.size() && script.get(cursor).frame() <= frame) {
            FrameInput moment = script.get(cursor++);
            if (moment.frame() == frame) {
                events = moment.events();
                toIgnore = moment.ignored();
            }
        }
    }

    /** Whether the script has the next error of this number ignored. */
    boolean ignores(int error) {
        return ignored.getOrDefault(error, 0) < toIgnore.getOrDefault(error, 0);
    }

    void noteIgnored(int error) {
        ignored.merge(error, 1, Integer::sum);
    }

    void end() {
        if (!events.isEmpty() || !ignored.isEmpty()) {
            past.add(new FrameInput(frame, events, ignored));
            ignored.clear();
        }
    }

    /** The console is back after frame {@code from}, and will play the frames up to {@code to} again as they were. */
    void playAgain(int from, int to) {
        List<FrameInput> again = new ArrayList<>();
        while (!past.isEmpty() && past.get(past.size() - 1).frame() > from) {
            again.add(0, past.remove(past.size() - 1));
        }
        again.removeIf(moment -> moment.frame() > to);
        follow(again, to);
    }

    /** The console is at the end of another run, of the same code but perhaps with other checks. The laxer suit both. */
    void adopt(Replay history) {
        CompatibilityOptions then = history.options();
        CompatibilityOptions now = start.options();
        CompatibilityOptions both = new CompatibilityOptions(
                then.strict() && now.strict(), now.div1(), then.ignoreErrors() || now.ignoreErrors(), now.modules());
        start = new Replay(history.seed(), OptionalInt.empty(), both, history.saves(), List.of());
        past.clear();
        past.addAll(history.moments());
        follow(new ArrayList<>(), history.frames().orElse(0));
    }

    /** Plays these moments up to a frame, and then the rest of the given replay unless the player has taken over. */
    private void follow(List<FrameInput> moments, int end) {
        if (!playerDrives) {
            given.moments().stream().filter(moment -> moment.frame() > end).forEach(moments::add);
        }
        script = moments;
        cursor = 0;
        scriptEnd = playerDrives ? end : Math.max(end, givenEnd());
    }

    private int givenEnd() {
        List<FrameInput> moments = given.moments();
        return given.frames()
                .orElse(moments.isEmpty() ? 0 : moments.get(moments.size() - 1).frame());
    }

    /** What the console takes to be held. */
    InputState held() {
        return console;
    }

    void setHeld(InputState held) {
        console = held;
        playerAndConsoleAgree = false;
    }

    Replay recording(int lastFrame) {
        return start.withMoments(past).upTo(lastFrame);
    }
}
