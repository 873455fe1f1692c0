package trece.app.storage.state;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import trece.vm.core.state.Snapshot;

/**
 * Recent snapshots, one every few frames, for rewinding. Only the newest is stored in full: each of the others is the
 * {@link BinaryDelta} that turns the one after it back into it, so the oldest can be dropped at no cost.
 */
public final class RewindBuffer {
    private final long maxBytes;
    private final Deque<DeltaSnapshot> deltas = new ArrayDeque<>();
    private long deltaBytes;
    private Snapshot newest;
    private int newestFrame;

    private record DeltaSnapshot(int frame, int snapshotFrame, Map<String, BinaryDelta> sections, long bytes) {}

    /** A snapshot, and the frame of the run after which it was taken. */
    public record Checkpoint(int frame, Snapshot snapshot) {}

    /** Starts at a checkpoint. The deltas take at most {@code maxBytes}, besides the newest snapshot. */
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
        deltas.addLast(new DeltaSnapshot(newestFrame, newest.frame(), sections, bytes));
        deltaBytes += bytes;
        newest = next.snapshot();
        newestFrame = next.frame();
        while (deltaBytes > maxBytes) {
            deltaBytes -= deltas.removeFirst().bytes();
        }
    }

    /** Returns the last checkpoint that is not after a frame, or else the oldest, and discards all later ones. */
    public Checkpoint backTo(int frame) {
        while (newestFrame > frame && !deltas.isEmpty()) {
            DeltaSnapshot older = deltas.removeLast();
            Map<String, byte[]> sections = new LinkedHashMap<>();
            older.sections().forEach((name, delta) -> sections.put(name, delta.applyTo(sectionOf(newest, name))));
            deltaBytes -= older.bytes();
            newest = new Snapshot(older.snapshotFrame(), sections);
            newestFrame = older.frame();
        }
        return new Checkpoint(newestFrame, newest);
    }

    public int oldestFrame() {
        return deltas.isEmpty() ? newestFrame : deltas.getFirst().frame();
    }

    public int newestFrame() {
        return newestFrame;
    }

    /** The memory that it takes. */
    public long bytes() {
        return deltaBytes
                + newest.sections().values().stream()
                        .mapToLong(section -> section.length)
                        .sum();
    }

    private static byte[] sectionOf(Snapshot snapshot, String name) {
        return snapshot.sections().getOrDefault(name, new byte[0]);
    }
}
