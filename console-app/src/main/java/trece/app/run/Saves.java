package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.replay.SavedFiles;
import trece.vm.host.Host;

/** The folder that a run writes to: the named one, the player's own, or a temporary one with a replay's saves in it. */
final class Saves implements AutoCloseable {
    private final Path folder;
    private final @Nullable TempFolder temporary;

    private Saves(Path folder, @Nullable TempFolder temporary) {
        this.folder = folder;
        this.temporary = temporary;
    }

    static Saves open(Game game) {
        RunRequest request = game.request();
        Optional<Path> named = request.path(RunFlag.SAVES);
        if (named.isPresent()) {
            if (Files.isRegularFile(named.get())) {
                throw new UserError("--saves " + named.get() + ": that is a file, not a folder");
            }
            return new Saves(named.get(), null);
        }
        if (request.isPlayersOwn()) {
            return new Saves(request.folders().saves(game.cart().saveName()), null);
        }
        TempFolder temporary = TempFolder.create();
        try {
            game.replay().saves().copyTo(temporary.path());
        } catch (UserError e) {
            temporary.close();
            throw e;
        }
        return new Saves(temporary.path(), temporary);
    }

    Path folder() {
        return folder;
    }

    /** What the folder holds now, for a recording. */
    SavedFiles copy(Host host) {
        try {
            return SavedFiles.of(folder);
        } catch (UserError e) {
            host.warn("a recording of this run will lack the saves that it starts with: " + e.getMessage());
            return SavedFiles.NONE;
        }
    }

    @Override
    public void close() {
        if (temporary != null) {
            temporary.close();
        }
    }
}
