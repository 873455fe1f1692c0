package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.storage.replay.SaveFolderCopy;
import trece.vm.host.Folders;
import trece.vm.host.Host;

/**
 * Where a run's saves are: in the {@code --saves} folder, in the user's own, in a temporary folder that starts with a
 * replay's saves, or only in memory.
 */
final class SaveLocation implements AutoCloseable {
    private final @Nullable Path folder;
    private final List<Path> siblings;
    private final @Nullable TempFolder temporary;

    private SaveLocation(@Nullable Path folder, List<Path> siblings, @Nullable TempFolder temporary) {
        this.folder = folder;
        this.siblings = siblings;
        this.temporary = temporary;
    }

    static SaveLocation open(LoadedCartridge game, GameIdentity identity) {
        RunRequest request = game.request();
        Path named = request.saves().orElse(null);
        if (named != null) {
            if (Files.isRegularFile(named)) {
                throw new UserError("--saves " + named + ": that is a file, not a folder");
            }
            return new SaveLocation(named, List.of(), null);
        }
        if (request.usesUserData()) {
            return new SaveLocation(request.folders().saves(identity.key()), identity.siblingSaveFolders(), null);
        }
        if (game.replay().saves().contents().isEmpty()) {
            return new SaveLocation(null, List.of(), null);
        }
        TempFolder temporary = TempFolder.create();
        try {
            game.replay().saves().copyTo(temporary.path());
        } catch (UserError e) {
            temporary.close();
            throw e;
        }
        return new SaveLocation(temporary.path(), List.of(), temporary);
    }

    /** Null if saves are kept in memory only. */
    @Nullable
    Path folder() {
        return folder;
    }

    Folders addTo(Folders cartridge) {
        return new Folders(folder, siblings, cartridge.program(), cartridge.roots());
    }

    /** A copy of the saves that the cartridge can see now, for a recording. */
    SaveFolderCopy copy(Host host) {
        try {
            return folder == null ? SaveFolderCopy.NONE : SaveFolderCopy.of(folder, siblings);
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
