package trece.app.storage.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import trece.vm.core.state.Snapshot;

/**
 * The recent past, as a snapshot every few frames. Only the newest is whole: each of the others is the {@link BinaryDelta}
 * that turns the one after it back into it, so the oldest can be dropped at no cost.
 */
public final class RewindBuffer {
    private final long maxBytes;
    private final Deque<Older> past = new ArrayDeque<>();
    private long pastBytes;
    private Snapshot newest;
    private int newestFrame;

    private record Older(int frame, int snapshotFrame, Map<String, BinaryDelta> sections, long bytes) {}

    /** A snapshot, and the frame of the run after which it was taken. */
    public record Checkpoint(int frame, Snapshot snapshot) {}

    /** Starts at a checkpoint. The past takes at most {@code maxBytes}, besides the newest snapshot. */
    public RewindBuffer(Checkpoint first, long maxBytes) {
        this.maxBytes = maxBytes;
        newest = first.snapshot();
        newestFrame = first.frame();
    }

    public void add(Checkpoint next) {
        Map<String, BinaryDelta> sections = new LinkedHashMap<>();
        long bytes = 0;
        for (Map.Entry<String, byte[]> section : newest.sections().entrySet()) {
            BinaryDelta delta = BinaryDelta.between(sectionOf(next.snapshot(), section.getKey()), section.getValue());
            sections.put(section.getKey(), delta);
            bytes += delta.bytes();
        }
        past.addLast(new Older(newestFrame, newest.frame(), sections, bytes));
        pastBytes += bytes;
        newest = next.snapshot();
        newestFrame = next.frame();
        while (pastBytes > maxBytes) {
            pastBytes -= past.removeFirst().bytes();
        }
    }

    /** Returns the last checkpoint that is not after a frame, or else the oldest, and forgets all later ones. */
    public Checkpoint backTo(int frame) {
        while (newestFrame > frame && !past.isEmpty()) {
            Older older = past.removeLast();
            Map<String, byte[]> sections = new LinkedHashMap<>();
            older.sections().forEach((name, delta) -> sections.put(name, delta.applyTo(sectionOf(newest, name))));
            pastBytes -= older.bytes();
            newest = new Snapshot(older.snapshotFrame(), sections);
            newestFrame = older.frame();
        }
        return new Checkpoint(newestFrame, newest);
    }

    public int oldestFrame() {
        return past.isEmpty() ? newestFrame : past.getFirst().frame();
    }

    public int newestFrame() {
        return newestFrame;
    }

    /** The memory that it takes. */
    public long bytes() {
        return pastBytes
                + newest.sections().values().stream()
                        .mapToLong(section -> section.length)
                        .sum();
    }

    private static byte[] sectionOf(Snapshot snapshot, String name) {
        return snapshot.sections().getOrDefault(name, new byte[0]);
    }
}
