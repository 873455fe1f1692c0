package trece.app.storage.library;

import java.io.File;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.app.storage.cart.NotAGameException;
import trece.app.storage.game.GameRegistry;
import trece.app.storage.game.ProgramChoices;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.compiler.source.SourceFile;

/**
 * A game as the launcher lists it.
 *
 * @param location the path or bundled name that opens it
 * @param description the error message, if it cannot be opened
 * @param key names the game's folders among the user's files; empty if it has never been played
 */
public record LibraryEntry(
        String location,
        boolean opens,
        String title,
        String author,
        String description,
        Optional<String> key,
        Optional<Instant> lastPlayed) {

    public static LibraryEntry of(String location, UserFolders folders) {
        try (CartridgeFiles cart = new ProgramChoices(folders).open(location)) {
            SourceHeader header = headerOf(cart);
            Optional<String> key = new GameRegistry(folders, warning -> Log.debug("{}", warning)).lookUp(cart);
            return new LibraryEntry(
                    location,
                    true,
                    titleOf(cart, header),
                    cart.author().isEmpty()
                            ? header.author().map(GameTitles::readable).orElse("")
                            : cart.author(),
                    cart.description(),
                    key,
                    key.flatMap(known -> new PlayRecord(folders.game(known)).lastPlayed()));
        } catch (UserError | NotAGameException e) {
            return unopenable(location, String.valueOf(e.getMessage()));
        }
    }

    public static LibraryEntry unopenable(String location, String reason) {
        String name = location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1);
        return new LibraryEntry(location, false, name, "", reason, Optional.empty(), Optional.empty());
    }

    /** The name that the launcher gives a game. */
    public static String titleOf(CartridgeFiles cart) {
        try {
            return titleOf(cart, headerOf(cart));
        } catch (UserError | NotAGameException e) {
            return cart.title();
        }
    }

    private static SourceHeader headerOf(CartridgeFiles cart) throws NotAGameException {
        byte[] program = cart.readProgram(SourceFile.MAX_BYTES);
        return ExecutableHeader.find(program) == null ? SourceHeader.of(program) : SourceHeader.NONE;
    }

    private static String titleOf(CartridgeFiles cart, SourceHeader header) {
        String named = cart.manifest().get(Manifest.Property.TITLE);
        boolean isWholeArchive = cart.isPacked() && cart.file().toString().equals(cart.location());
        String container = isWholeArchive
                ? InputFiles.stem(cart.file())
                : InputFiles.name(cart.folder().toAbsolutePath().normalize());
        return named.isEmpty() ? GameTitles.of(header, InputFiles.stem(cart.program()), container) : named;
    }

    /** Whether each word of a search occurs in the title, the author or the file's name, whatever the case and accents. */
    public boolean matches(String search) {
        String text = fold(title + " " + author + " " + new File(location).getName());
        return Stream.of(fold(search).split(" ", -1)).allMatch(text::contains);
    }

    private static String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
    }
}
