package trece.app.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.storage.state.RewindBuffer;
import trece.app.storage.state.RewindBuffer.Checkpoint;
import trece.vm.core.state.StateException;

/** Reaches any recent frame exactly: restores the checkpoint before it, and plays the frames between again. */
final class RewindController {
    /** More frames make playing cheaper and each step back dearer. */
    private static final int FRAMES_BETWEEN_CHECKPOINTS = 12;

    /** Leaves room within 64 MB for the newest snapshot, which is whole. */
    private static final long MAX_PAST_BYTES = 48L * InputFiles.MEGABYTE;

    private final RecordedConsole play;
    private final InputLog inputLog;
    private final SessionHost relay;
    private @Nullable RewindBuffer past;
    private int nextCheckpoint;
    private boolean warned;

    RewindController(RecordedConsole play, InputLog inputLog, SessionHost relay) {
        this.play = play;
        this.inputLog = inputLog;
        this.relay = relay;
    }

    void beforeFrame() {
        if (play.frame() < nextCheckpoint) {
            return;
        }
        nextCheckpoint = play.frame() + FRAMES_BETWEEN_CHECKPOINTS;
        try {
            if (past == null) {
                past = new RewindBuffer(play.checkpoint(), MAX_PAST_BYTES);
            } else {
                past.add(play.checkpoint());
            }
        } catch (StateException e) {
            past = null;
            if (!warned) {
                warned = true;
                relay.warn("this game cannot be rewound: " + e.getMessage());
            }
        }
    }

    /** Goes back to a frame, or to the oldest that is kept, and returns whether that is earlier than now. */
    boolean backTo(int frame) {
        if (past == null) {
            return false;
        }
        int target = Math.max(frame, past.oldestFrame());
        if (target >= play.frame()) {
            return false;
        }
        Checkpoint checkpoint = past.backTo(target);
        play.restore(checkpoint.snapshot());
        inputLog.playAgain(checkpoint.frame(), target);
        nextCheckpoint = checkpoint.frame() + FRAMES_BETWEEN_CHECKPOINTS;
        relay.setMuted(true);
        try {
            boolean painted = true;
            while (painted && play.frame() < target) {
                painted = play.step(List.of());
            }
        } finally {
            relay.setMuted(false);
        }
        return true;
    }

    /** The console was changed by something that playing its input again would not repeat. */
    void checkpointSoon() {
        nextCheckpoint = 0;
    }

    /** The run has jumped to another past. */
    void forget() {
        past = null;
        nextCheckpoint = 0;
    }
}
