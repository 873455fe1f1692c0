package trece.app.tools.regress;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import trece.app.io.InputFiles;
import trece.app.run.RunRequest;
import trece.app.storage.replay.Replay;

/**
 * A cartridge and its expected transcript. The test's other files are beside the transcript and share its name.
 *
 * @param cart the argument for {@code trece run}
 * @param transcript need not exist yet
 */
public record TestCase(String name, String cart, Path transcript) {
    /** The headless run of this test, with the options that every test was given. */
    RunRequest.Builder request(RunRequest common) {
        return common.toBuilder()
                .cart(cart)
                .headless(true)
                .replay(existing(Replay.EXTENSION).orElse(null));
    }

    List<Path> files() {
        return List.of(Path.of(cart), transcript, file(Replay.EXTENSION), file(ExpectedFrameStore.EXTENSION));
    }

    Optional<Path> existing(String extension) {
        return InputFiles.find(InputFiles.folderOf(transcript), InputFiles.stem(transcript) + extension);
    }

    Path file(String extension) {
        return existing(extension).orElse(transcript.resolveSibling(InputFiles.stem(transcript) + extension));
    }
}
