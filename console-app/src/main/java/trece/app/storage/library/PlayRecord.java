package trece.app.storage.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;
import trece.app.io.UserFolders;

/** The files that the launcher reads about a game that has been played, such as its picture and the state for Continue, in the game's own folder among the user's files. */
public record PlayRecord(Path gameFolder) {
    private static final int MAX_BYTES = InputFiles.MEGABYTE;

    /** A frame of the last run. */
    public Path thumbnail() {
        return gameFolder.resolve("thumbnail.png");
    }

    /** Where release 1.0 kept that frame, by the game's location. */
    static Path thumbnailOfFirstRelease(String location, UserFolders folders) {
        UUID name = UUID.nameUUIDFromBytes(location.getBytes(StandardCharsets.UTF_8));
        return folders.data().resolve("recent").resolve(name + ".png");
    }

    public void markPlayed(Instant time) {
        OutputFileWriter.write(timeFile(), time.truncatedTo(ChronoUnit.SECONDS) + "\n");
    }

    Optional<Instant> lastPlayed() {
        try {
            return Optional.of(
                    Instant.parse(TextFiles.read(timeFile(), MAX_BYTES).strip()));
        } catch (UserError | DateTimeParseException neverOrUnknown) {
            return Optional.empty();
        }
    }

    private Path timeFile() {
        return gameFolder.resolve("last-played.txt");
    }
}
