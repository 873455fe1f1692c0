package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserError;
import trece.app.storage.game.GameRegistry;
import trece.vm.host.Host;

/** A session's key in the {@link GameRegistry}. It is looked up on first use, so a headless run never registers a game. */
final class GameIdentity {
    private final LoadedCartridge game;
    private final Host host;
    private @Nullable String key;

    GameIdentity(LoadedCartridge game, Host host) {
        this.game = game;
        this.host = host;
    }

    /** If the user's folders cannot be written, the game still plays, and reads its saves where they are. */
    String key() {
        if (key == null) {
            try {
                key = registry().identify(game.cart());
            } catch (UserError e) {
                host.warn(String.valueOf(e.getMessage()));
                key = registry().lookUp(game.cart()).orElse(game.cart().legacySaveName());
            }
        }
        return key;
    }

    /** The most recently written comes first, and so wins where two siblings have saved a file of one name. */
    List<Path> siblingSaveFolders() {
        return registry().siblingsOf(game.cart()).stream()
                .map(game.request().folders()::saves)
                .filter(Files::isDirectory)
                .sorted(Comparator.comparingLong(folder -> -folder.toFile().lastModified()))
                .toList();
    }

    private GameRegistry registry() {
        return new GameRegistry(game.request().folders(), host::warn);
    }
}
