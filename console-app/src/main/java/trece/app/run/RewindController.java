package trece.app.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.storage.state.RewindBuffer;
import trece.app.storage.state.RewindBuffer.Checkpoint;
import trece.vm.core.state.StateException;

/** Rewinds to any recent frame: restores the checkpoint before it, and replays the input in between. */
final class RewindController {
    /** A longer interval makes normal play cheaper and each rewind step more expensive. */
    private static final int FRAMES_BETWEEN_CHECKPOINTS = 12;

    /** Leaves room within 64 MB for the newest snapshot, which is stored uncompressed. */
    private static final long MAX_PAST_BYTES = 48L * InputFiles.MEGABYTE;

    private final RecordingConsole console;
    private final InputLog inputLog;
    private final SessionHost host;
    private @Nullable RewindBuffer buffer;
    private int nextCheckpoint;
    private boolean warned;

    RewindController(RecordingConsole console, InputLog inputLog, SessionHost host) {
        this.console = console;
        this.inputLog = inputLog;
        this.host = host;
    }

    void beforeFrame() {
        if (console.frame() < nextCheckpoint) {
            return;
        }
        nextCheckpoint = console.frame() + FRAMES_BETWEEN_CHECKPOINTS;
        try {
            if (buffer == null) {
                buffer = new RewindBuffer(console.checkpoint(), MAX_PAST_BYTES);
            } else {
                buffer.add(console.checkpoint());
            }
        } catch (StateException e) {
            buffer = null;
            if (!warned) {
                warned = true;
                host.warn("this game cannot be rewound: " + e.getMessage());
            }
        }
    }

    /** Rewinds to a frame, or to the oldest one kept. Returns false if that is not earlier than the current frame. */
    boolean rewindTo(int frame) {
        if (buffer == null) {
            return false;
        }
        int target = Math.max(frame, buffer.oldestFrame());
        if (target >= console.frame()) {
            return false;
        }
        Checkpoint checkpoint = buffer.backTo(target);
        console.restore(checkpoint.snapshot());
        inputLog.replayRange(checkpoint.frame(), target);
        nextCheckpoint = checkpoint.frame() + FRAMES_BETWEEN_CHECKPOINTS;
        host.setMuted(true);
        try {
            boolean painted = true;
            while (painted && console.frame() < target) {
                painted = console.step(List.of());
            }
        } finally {
            host.setMuted(false);
        }
        return true;
    }

    /** Takes a checkpoint before the next frame. Needed after a change that replaying the input would not repeat. */
    void checkpointSoon() {
        nextCheckpoint = 0;
    }

    /** Discards all checkpoints, as after a state is loaded. */
    void clear() {
        buffer = null;
        nextCheckpoint = 0;
    }
}
