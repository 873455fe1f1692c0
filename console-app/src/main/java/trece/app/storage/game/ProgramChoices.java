package trece.app.storage.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.ProgramTieBreaker;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;

/**
 * Remembers which program the player chose in a folder or an archive that has several. A choice is stored under the
 * folder's path, which survives edits, and under the names and sizes of its programs, which survive a move.
 */
public final class ProgramChoices {
    private final Path folder;

    public ProgramChoices(UserFolders folders) {
        folder = folders.gameIndex().resolve("programs");
    }

    public Optional<Candidate> recall(String cart, List<Candidate> candidates) {
        return filesFor(cart, candidates).stream()
                .filter(Files::isRegularFile)
                .flatMap(
                        file -> ProgramTieBreaker.named(TextFiles.read(file, InputFiles.MEGABYTE), candidates).stream())
                .findFirst();
    }

    public void remember(String cart, List<Candidate> candidates, String program) {
        filesFor(cart, candidates).forEach(file -> OutputFileWriter.write(file, program));
    }

    /** For showing a cartridge without playing it: the remembered program, else the best guess. */
    public CartridgeFiles open(String cart) {
        return CartridgeFiles.open(
                cart, candidates -> recall(cart, candidates).or(() -> ProgramTieBreaker.BEST_GUESS.choose(candidates)));
    }

    private List<Path> filesFor(String cart, List<Candidate> candidates) {
        String programs = candidates.stream()
                .map(candidate -> candidate.name() + " " + candidate.size())
                .sorted()
                .collect(Collectors.joining("\n"));
        return Stream.of(InputFiles.path(cart).toAbsolutePath().normalize().toString(), programs)
                .map(key -> folder.resolve(GameIndex.hashedName(key)))
                .toList();
    }
}
