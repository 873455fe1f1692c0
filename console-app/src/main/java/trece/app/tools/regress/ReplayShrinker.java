package trece.app.tools.regress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import trece.app.storage.replay.FrameInput;
import trece.app.storage.replay.Replay;
import trece.vm.host.InputEvent;

/** Minimises a failing replay: removes ever shorter ranges of events, then shortens the waits between the rest. */
final class ReplayShrinker {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private final Replay original;
    private final Function<Replay, OptionalInt> failingFrame;
    private final long started = System.nanoTime();
    private List<TimedEvent> best = new ArrayList<>();
    private int frames;

    private record TimedEvent(int frame, InputEvent event) {}

    /** @param failingFrame runs a replay, and returns the frame in which the same failure occurs, if it does */
    private ReplayShrinker(Replay original, Function<Replay, OptionalInt> failingFrame) {
        this.original = original;
        this.failingFrame = failingFrame;
        frames = original.frames().orElseThrow();
        for (FrameInput input : original.inputs()) {
            input.events().forEach(event -> best.add(new TimedEvent(input.frame(), event)));
        }
    }

    static Replay shrink(Replay failing, Function<Replay, OptionalInt> failingFrame) {
        ReplayShrinker shrinker = new ReplayShrinker(failing, failingFrame);
        int before;
        do {
            before = shrinker.best.size();
            shrinker.dropEvents();
            shrinker.dropWaits();
        } while (shrinker.best.size() < before);
        return shrinker.replayOf(shrinker.best);
    }

    private void dropEvents() {
        for (int length = best.size(); length > 0; length /= 2) {
            for (int start = 0; start < best.size() && hasTime(); ) {
                List<TimedEvent> fewer = new ArrayList<>(best);
                fewer.subList(start, Math.min(start + length, fewer.size())).clear();
                if (!tryCandidate(fewer)) {
                    start += length;
                }
            }
        }
    }

    private void dropWaits() {
        for (int i = 0; i < best.size(); i++) {
            int cut = waitBefore(i) - 1;
            while (cut > 0 && hasTime()) {
                boolean shorter = tryCandidate(earlier(i, cut));
                cut = i < best.size() ? Math.min(shorter ? cut : cut / 2, waitBefore(i) - 1) : 0;
            }
        }
    }

    private int waitBefore(int index) {
        return best.get(index).frame() - (index == 0 ? 0 : best.get(index - 1).frame());
    }

    private List<TimedEvent> earlier(int from, int byFrames) {
        List<TimedEvent> moved = new ArrayList<>(best);
        moved.subList(from, moved.size()).replaceAll(timed -> new TimedEvent(timed.frame() - byFrames, timed.event()));
        return moved;
    }

    private boolean tryCandidate(List<TimedEvent> candidate) {
        OptionalInt failure = failingFrame.apply(replayOf(candidate));
        if (failure.isPresent()) {
            frames = failure.getAsInt();
            best = candidate.stream().filter(timed -> timed.frame() <= frames).toList();
        }
        return failure.isPresent();
    }

    private boolean hasTime() {
        return System.nanoTime() - started < TIME_LIMIT.toNanos();
    }

    private Replay replayOf(List<TimedEvent> events) {
        List<FrameInput> inputs = new ArrayList<>();
        for (int next = 0; next < events.size(); ) {
            int frame = events.get(next).frame();
            List<InputEvent> together = new ArrayList<>();
            while (next < events.size() && events.get(next).frame() == frame) {
                together.add(events.get(next++).event());
            }
            inputs.add(new FrameInput(frame, together));
        }
        return original.withInputs(inputs).upTo(frames);
    }
}
