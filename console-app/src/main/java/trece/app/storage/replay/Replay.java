package trece.app.storage.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * All that a run depends on, besides the cartridge.
 *
 * @param frames where a recording stopped
 * @param saves what the save folder held at the start
 * @param moments in order of frame, one for each frame at most
 */
public record Replay(
        OptionalInt seed,
        OptionalInt frames,
        CompatibilityOptions options,
        SaveFolderCopy saves,
        List<FrameInput> moments) {
    public static final Replay EMPTY = new Replay(
            OptionalInt.empty(), OptionalInt.empty(), CompatibilityOptions.NONE, SaveFolderCopy.NONE, List.of());
    public static final String EXTENSION = ".replay";

    /** Over four hours of a mouse that moves in each of 60 frames a second. */
    private static final int MAX_LINES = 1_000_000;

    private static final int MAX_BYTES = 32 * InputFiles.MEGABYTE;

    public Replay {
        moments = List.copyOf(moments);
    }

    public static Replay read(Path file) {
        return new ReplayReader(file.toString()).read(TextFiles.read(file, MAX_BYTES), MAX_LINES);
    }

    /** Reads the text of a replay, which errors call by {@code name}. It may be longer than a file: a state must load. */
    public static Replay parse(String name, String text) {
        return new ReplayReader(name).read(text, Integer.MAX_VALUE);
    }

    public boolean isEmpty() {
        return moments.isEmpty() && equals(EMPTY);
    }

    public Replay withMoments(List<FrameInput> others) {
        return new Replay(seed, frames, options, saves, others);
    }

    /** The same run, stopped after this frame. */
    public Replay upTo(int frame) {
        return new Replay(
                seed,
                OptionalInt.of(frame),
                options,
                saves,
                moments.stream().filter(moment -> moment.frame() <= frame).toList());
    }

    public String text() {
        return ReplayWriter.write(this);
    }

    public void write(Path file) {
        OutputFileWriter.write(file, text());
    }
}
