package trece.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trece.app.run.OutputOptions;
import trece.app.run.OutputOptions.FileAtFrame;
import trece.app.run.RunRequest;

/** The options of {@code trece run}. Either picocli or {@link FastRunParser} sets the fields. */
final class RunOptions {
    @Option(names = "--headless", description = "Run without a window, as fast as possible.")
    boolean headless;

    @Option(names = "--watch", description = "Restart whenever one of the cartridge's files is saved.")
    boolean watch;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = OptionValues.FrameCountConverter.class,
            description = "Stop after frame N.")
    @Nullable
    Integer frames;

    @Option(names = "--replay", paramLabel = "FILE", description = "Take the input from a replay or a recording.")
    @Nullable
    Path replay;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write the run's input, seed and options as a replay.")
    @Nullable
    Path recording;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = OptionValues.SeedConverter.class,
            description = "Seed the random generator (default: 0, or random in a window).")
    @Nullable
    Integer seed;

    @Option(
            names = "--transcript",
            paramLabel = "FILE",
            description = "Write each frame's checksum and the output of say(); - is standard output.")
    @Nullable
    Path transcript;

    @Option(
            names = "--saves",
            paramLabel = "DIR",
            description =
                    "The folder that the cartridge writes to (default: your own; a temporary one when headless or replaying).")
    @Nullable
    Path saves;

    @Mixin
    CompileOptions compile = new CompileOptions();

    @Option(
            names = "--forget",
            description = "Forget the program, options and ignored errors remembered for this game.")
    boolean forget;

    @Option(names = "--shot", paramLabel = "N=FILE.png", description = "Save a screenshot of frame N.")
    List<FileAtFrame> screenshots = new ArrayList<>();

    @Option(names = "--save-state", paramLabel = "N=FILE", description = "Write a save state after frame N.")
    List<FileAtFrame> states = new ArrayList<>();

    @Option(names = "--load-state", paramLabel = "FILE", description = "Resume from a save state.")
    @Nullable
    Path loadState;

    @Option(names = "--wav", paramLabel = "FILE", description = "Write the sound to a WAV file.")
    @Nullable
    Path wav;

    @Option(names = "--gif", paramLabel = "FILE", description = "Write the frames to an animated GIF.")
    @Nullable
    Path gif;

    @Option(names = "--profile", description = "Report where the time goes, when the run ends.")
    boolean profile;

    RunRequest toRequest(String cart) {
        return compile.requestFor(cart)
                .headless(headless)
                .watch(watch)
                .forget(forget)
                .frames(frames)
                .seed(seed)
                .replay(replay)
                .loadState(loadState)
                .saves(saves)
                .outputs(new OutputOptions(recording, transcript, wav, gif, screenshots, states, profile))
                .build();
    }
}
