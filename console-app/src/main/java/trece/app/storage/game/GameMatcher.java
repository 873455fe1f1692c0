package trece.app.storage.game;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import trece.app.io.InputFiles;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.GameIndex.Entry;

/** The rules that decide whether an entry of the index is the game that is being opened. */
final class GameMatcher {
    /** The similarity from which a file that has been replaced counts as edited, even if its program was renamed. */
    private static final double EDIT_SIMILARITY = 0.3;

    final GamePlace place;
    final GameTraits traits;
    private final CartridgeFiles cart;

    GameMatcher(CartridgeFiles cart) {
        this.cart = cart;
        place = GamePlace.of(cart);
        traits = GameTraits.of(cart);
    }

    /** For the entry at this game's path: whether it is this game, perhaps edited, and not one that was there before. */
    boolean isSameInPlace(Entry entry) {
        GameTraits earlier = entry.traits();
        if (traits.hasOtherIdThan(earlier)) {
            return false;
        }
        if (hasIdOf(entry) || traits.isIdenticalTo(earlier) || traits.isVersionOf(earlier)) {
            return true;
        }
        return !place.isNewFolderSince(entry.place()) && isEditOf(earlier);
    }

    /** Programs that share a folder may share its manifest too, and are still different games. */
    boolean hasIdOf(Entry entry) {
        boolean isSibling = !entry.place().program().equals(place.program())
                && neighbour(entry).isPresent();
        return !traits.id().isEmpty()
                && (traits.id().equals(entry.traits().id()) || traits.id().equals(entry.packedId()))
                && !isSibling;
    }

    /** Whether the entry is this game at a path where it no longer is. */
    boolean wasMovedFrom(Entry entry) {
        GameTraits earlier = entry.traits();
        boolean sameFolderRenamed = place.hasContainerOf(entry.place())
                && place.program().equals(entry.place().program())
                && isEditOf(earlier);
        return !traits.hasOtherIdThan(earlier)
                && (traits.isIdenticalTo(earlier) || traits.isVersionOf(earlier) || sameFolderRenamed)
                && isGone(entry);
    }

    /** Whether the entry is another program of this game's folder, which has moved here with it. */
    boolean isSiblingMovedAlong(Entry entry) {
        return !entry.place().program().equals(place.program())
                && neighbour(entry)
                        .filter(file -> isGone(entry))
                        .filter(file -> place.hasContainerOf(entry.place())
                                || InputFiles.checksum(file)
                                        .equals(entry.traits().checksum()))
                        .isPresent();
    }

    /** Whether this game is a copy or a new version of one that is still installed. */
    boolean isCopyOf(Entry entry) {
        return traits.title().equals(entry.traits().title()) && traits.isVersionOf(entry.traits());
    }

    private boolean isEditOf(GameTraits earlier) {
        return traits.name().equals(earlier.name())
                || traits.contents().similarity(earlier.contents()) >= EDIT_SIMILARITY;
    }

    /** A folder may also have been renamed and another put in its place. */
    private boolean isGone(Entry entry) {
        if (entry.place().container().equals(place.container())) {
            return neighbour(entry).isEmpty();
        }
        return !entry.place().exists()
                || (!place.isArchive() && !place.inode().isEmpty() && place.hasContainerOf(entry.place()));
    }

    /** The file in this game's container that is named like the entry's program. */
    private Optional<Path> neighbour(Entry entry) {
        String name = entry.place().program();
        try {
            Path folder = place.isArchive() ? cart.program().getFileSystem().getPath("/") : Path.of(place.container());
            return Optional.of(folder.resolve(name)).filter(Files::isRegularFile);
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }
}
