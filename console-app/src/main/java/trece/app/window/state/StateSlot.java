package trece.app.window.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Optional;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.run.Session;
import trece.vm.core.files.BusyFileRetry;

/**
 * A state file with a screenshot beside it. Saving moves what it held to its {@link #previous} slot, so that one save
 * can always be undone, also in a later run.
 */
public record StateSlot(Path file) {
    private static final String EXTENSION = ".state";

    /** The slot that quitting saves to, in a game's folder of states. */
    public static StateSlot forContinue(Path statesFolder) {
        return new StateSlot(statesFolder.resolve("continue" + EXTENSION));
    }

    static StateSlot forContinue(Session session) {
        return forContinue(InputFiles.folderOf(session.slot(1)));
    }

    public boolean exists() {
        return Files.exists(file);
    }

    public Optional<Instant> savedAt() {
        try {
            return Optional.of(Files.getLastModifiedTime(file).toInstant());
        } catch (IOException empty) {
            return Optional.empty();
        }
    }

    public Path picture() {
        return file.resolveSibling(InputFiles.stem(file) + ".png");
    }

    StateSlot previous() {
        return sibling("previous");
    }

    /** Saving the same state twice, as when paused, leaves the previous one alone. */
    void save(Session session) {
        StateSlot incoming = sibling("new");
        session.saveState(incoming.file);
        session.screenshot(incoming.picture());
        try {
            if (exists() && Files.mismatch(file, incoming.file) >= 0) {
                moveTo(previous());
            }
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
        incoming.moveTo(this);
    }

    /** Either slot may be empty. */
    void swapWithPrevious() {
        StateSlot aside = sibling("new");
        boolean existed = exists();
        moveTo(aside);
        previous().moveTo(this);
        if (existed) {
            aside.moveTo(previous());
        }
    }

    /** Does nothing if this slot is empty. */
    void moveTo(StateSlot target) {
        try {
            if (exists()) {
                BusyFileRetry.move(file, target.file, StandardCopyOption.ATOMIC_MOVE);
                if (Files.exists(picture())) {
                    BusyFileRetry.move(picture(), target.picture(), StandardCopyOption.REPLACE_EXISTING);
                } else {
                    Files.deleteIfExists(target.picture());
                }
            }
        } catch (IOException e) {
            throw UserError.writing(target.file, e);
        }
    }

    private StateSlot sibling(String suffix) {
        return new StateSlot(file.resolveSibling(InputFiles.stem(file) + "." + suffix + EXTENSION));
    }
}
