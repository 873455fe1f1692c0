package trece.app.storage.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * Everything that a run depends on, other than the cartridge.
 *
 * @param frames the frame at which a recording stopped
 * @param program the one that was chosen in a folder or an archive with several; otherwise empty
 * @param saves the save folder's contents at the start
 * @param inputs in frame order, at most one for each frame
 */
public record Replay(
        OptionalInt seed,
        OptionalInt frames,
        String program,
        CompatibilityOptions options,
        SaveFolderCopy saves,
        List<FrameInput> inputs) {
    public static final Replay EMPTY = new Replay(
            OptionalInt.empty(), OptionalInt.empty(), "", CompatibilityOptions.NONE, SaveFolderCopy.NONE, List.of());
    public static final String EXTENSION = ".replay";

    /** Enough for over four hours at 60 frames a second, with the mouse moving in every frame. */
    private static final int MAX_LINES = 1_000_000;

    private static final int MAX_BYTES = 32 * InputFiles.MEGABYTE;

    public Replay {
        inputs = List.copyOf(inputs);
    }

    public static Replay read(Path file) {
        return new ReplayReader(file.toString()).read(TextFiles.read(file, MAX_BYTES), MAX_LINES);
    }

    /**
     * Parses a replay that error messages call {@code name}. There is no line limit, so that a state's history always
     * loads.
     */
    public static Replay parse(String name, String text) {
        return new ReplayReader(name).read(text, Integer.MAX_VALUE);
    }

    public boolean isEmpty() {
        return inputs.isEmpty() && equals(EMPTY);
    }

    public Replay withInputs(List<FrameInput> others) {
        return new Replay(seed, frames, program, options, saves, others);
    }

    /** The same run, stopped after this frame. */
    public Replay upTo(int frame) {
        return new Replay(
                seed,
                OptionalInt.of(frame),
                program,
                options,
                saves,
                inputs.stream().filter(input -> input.frame() <= frame).toList());
    }

    public String text() {
        return ReplayWriter.write(this);
    }

    /** Writes as many frames as {@link #read} accepts, and warns if that is not all of them. */
    public void write(Path file, Consumer<String> warnings) {
        OptionalInt lastFrame = ReplayWriter.lastFrameWithin(this, MAX_LINES, MAX_BYTES);
        OutputFileWriter.write(
                file, lastFrame.isPresent() ? upTo(lastFrame.getAsInt()).text() : text());
        lastFrame.ifPresent(frame -> warnings.accept(file + " ends after frame " + frame + ": a replay holds at most "
                + MAX_LINES + " lines and " + MAX_BYTES / InputFiles.MEGABYTE + " MB"));
    }
}
