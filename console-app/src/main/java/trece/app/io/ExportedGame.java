package trece.app.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The files that make a copy of Trece one game's application. {@code trece export} puts them beside {@code trece.jar}.
 *
 * @param folder the folder that holds them
 */
public record ExportedGame(Path folder) {
    /** The game that this copy of Trece was exported with, if any. */
    public static Optional<ExportedGame> current() {
        ExportedGame game = new ExportedGame(Installation.libFolder());
        return Files.isRegularFile(game.cart()) ? Optional.of(game) : Optional.empty();
    }

    public Path cart() {
        return folder.resolve("game.cart");
    }

    public Path icon() {
        return folder.resolve("game.png");
    }

    /** The names of the modules that the author trusted, one a line. A cart cannot hold them, as it could come from anyone. */
    public Path trustedModules() {
        return folder.resolve("game.trusted");
    }

    /** The {@code trece} command line that plays the game. The application's own arguments are options of {@code run}. */
    public String[] commandLine(String... arguments) {
        List<String> words = new ArrayList<>(List.of("run", cart().toString()));
        if (Files.isRegularFile(trustedModules())) {
            TextFiles.lines(trustedModules(), InputFiles.MEGABYTE)
                    .forEach(name -> words.addAll(List.of("--trust", name)));
        }
        words.addAll(List.of(arguments));
        return words.toArray(new String[0]);
    }
}
