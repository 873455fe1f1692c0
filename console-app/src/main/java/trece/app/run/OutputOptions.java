package trece.app.run;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files and reports that a run is asked to write.
 *
 * @param transcript a file, or {@link #STANDARD_OUTPUT}
 */
public record OutputOptions(
        @Nullable Path recording,
        @Nullable Path transcript,
        @Nullable Path wav,
        @Nullable Path gif,
        List<FileAtFrame> screenshots,
        List<FileAtFrame> states,
        boolean profile) {
    public static final Path STANDARD_OUTPUT = Path.of("-");
    public static final OutputOptions NONE = new OutputOptions(null, null, null, null, List.of(), List.of(), false);

    /** A file to write after a frame: the value of an option of the form {@code N=FILE}. */
    public record FileAtFrame(int frame, Path file) {}

    public OutputOptions {
        screenshots = List.copyOf(screenshots);
        states = List.copyOf(states);
    }

    public OutputOptions withRecording(Path file) {
        return new OutputOptions(file, transcript, wav, gif, screenshots, states, profile);
    }

    public OutputOptions withTranscript(Path file) {
        return new OutputOptions(recording, file, wav, gif, screenshots, states, profile);
    }
}
