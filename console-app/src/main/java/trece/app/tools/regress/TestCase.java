package trece.app.tools.regress;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import trece.app.io.FolderListingCache;
import trece.app.io.InputFiles;
import trece.app.run.RunRequest;
import trece.app.storage.replay.Replay;
import trece.app.storage.replay.Transcript;

/**
 * A cartridge and the files of one of its tests, which share a folder and a name. None of them need exist yet.
 *
 * @param cart the argument for {@code trece run}
 */
public record TestCase(String name, String cart, Path transcript, Path replay, Path pictures, Path effects) {
    /** The test whose files are named like {@code file}, in any case. */
    static TestCase named(String name, String cart, Path file, FolderListingCache listings) {
        return new TestCase(
                name,
                cart,
                sibling(file, Transcript.EXTENSION, listings),
                sibling(file, Replay.EXTENSION, listings),
                sibling(file, ExpectedFrameStore.EXTENSION, listings),
                sibling(file, EffectLog.EXTENSION, listings));
    }

    private static Path sibling(Path file, String extension, FolderListingCache listings) {
        String name = InputFiles.stem(file) + extension;
        Path folder = InputFiles.folderOf(file);
        Optional<Path> existing = Files.isDirectory(folder) ? listings.find(folder, name) : Optional.empty();
        return existing.orElse(folder.resolve(name));
    }

    TestCase withName(String other) {
        return new TestCase(other, cart, transcript, replay, pictures, effects);
    }

    /** The headless run of this test, with the options that every test was given. */
    RunRequest.Builder request(RunRequest common) {
        return common.toBuilder().cart(cart).headless(true).replay(Files.exists(replay) ? replay : null);
    }

    List<Path> files() {
        return List.of(Path.of(cart), transcript, replay, pictures, effects);
    }
}
