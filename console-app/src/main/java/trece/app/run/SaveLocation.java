package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.storage.replay.SaveFolderCopy;
import trece.vm.host.Host;

/** A run's save folder: the {@code --saves} folder, the user's own, or a temporary one with the replay's saves. */
final class SaveLocation implements AutoCloseable {
    private final Path folder;
    private final @Nullable TempFolder temporary;

    private SaveLocation(Path folder, @Nullable TempFolder temporary) {
        this.folder = folder;
        this.temporary = temporary;
    }

    static SaveLocation open(LoadedCartridge game) {
        RunRequest request = game.request();
        Optional<Path> named = request.saves();
        if (named.isPresent()) {
            if (Files.isRegularFile(named.get())) {
                throw new UserError("--saves " + named.get() + ": that is a file, not a folder");
            }
            return new SaveLocation(named.get(), null);
        }
        if (request.usesUserData()) {
            return new SaveLocation(request.folders().saves(game.cart().saveName()), null);
        }
        TempFolder temporary = TempFolder.create();
        try {
            game.replay().saves().copyTo(temporary.path());
        } catch (UserError e) {
            temporary.close();
            throw e;
        }
        return new SaveLocation(temporary.path(), temporary);
    }

    Path folder() {
        return folder;
    }

    /** A copy of the folder's current contents, for a recording. */
    SaveFolderCopy copy(Host host) {
        try {
            return SaveFolderCopy.of(folder);
        } catch (UserError e) {
            host.warn("a recording of this run will lack the saves that it starts with: " + e.getMessage());
            return SaveFolderCopy.NONE;
        }
    }

    @Override
    public void close() {
        if (temporary != null) {
            temporary.close();
        }
    }
}
