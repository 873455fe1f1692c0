package trece.app.storage.game;

import trece.app.io.InputFiles;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.GameIndex.Entry;

/** The rules that decide whether an entry of the index is the game that is being opened. */
final class GameMatcher {
    /** The similarity from which two distinctive programs of one name are versions of one game. */
    private static final double VERSION_SIMILARITY = 0.7;

    /** The similarity that is enough when the path or the title is the same too. */
    private static final double EDIT_SIMILARITY = 0.3;

    /** Below this similarity two distinctive programs are unrelated, whatever their names. */
    private static final double UNRELATED_SIMILARITY = 0.1;

    final GamePlace place;
    final GameTraits traits;
    private final CartridgeFiles cart;

    GameMatcher(CartridgeFiles cart, String origin) {
        this.cart = cart;
        place = GamePlace.of(cart);
        traits = GameTraits.of(cart, origin);
    }

    /** For the entry at this game's path: whether it is this game, perhaps edited, and not one that was there before. */
    boolean isSameInPlace(Entry entry) {
        GameTraits earlier = entry.traits();
        if (traits.differsIn(GameTraits::id, earlier)) {
            return false;
        }
        if (hasIdOf(entry) || isIdenticalTo(earlier) || isVersionOf(earlier)) {
            return true;
        }
        // A folder is edited, whereas an archive is replaced by whatever is next downloaded or packed under its name.
        boolean replaced = place.isArchive()
                ? traits.differsIn(GameTraits::title, earlier) || traits.differsIn(GameTraits::origin, earlier)
                : place.isNewFolderSince(entry.place());
        return !replaced && isEditOf(earlier);
    }

    /** Programs that share a folder may share its manifest too, and are still different games. */
    boolean hasIdOf(Entry entry) {
        boolean isSibling = !entry.place().program().equals(place.program())
                && entry.place().programIn(cart).isPresent();
        return !isSibling
                && (traits.shares(GameTraits::id, entry.traits())
                        || traits.shares(GameTraits::origin, entry.traits())
                        || traits.origin().equals(entry.key()));
    }

    /** Whether both are folders with one id. An author may have copied a game's folder to start another game. */
    boolean isSecondFolderOf(Entry entry) {
        return !place.isArchive() && !entry.place().isArchive() && hasIdOf(entry) && !isGone(entry);
    }

    /** Whether the entry is this game at a path where it no longer is. */
    boolean wasMovedFrom(Entry entry) {
        GameTraits earlier = entry.traits();
        boolean sameFolderRenamed = place.hasContainerOf(entry.place())
                && place.program().equals(entry.place().program())
                && isEditOf(earlier);
        boolean resembles = mayBe(earlier) && (isIdenticalTo(earlier) || isVersionOf(earlier));
        return !traits.differsIn(GameTraits::id, earlier) && (resembles || sameFolderRenamed) && isGone(entry);
    }

    /** Whether the entry is another program of this game's folder, which has moved here with it. */
    boolean isSiblingMovedAlong(Entry entry) {
        return !entry.place().program().equals(place.program())
                && entry.place()
                        .programIn(cart)
                        .filter(file -> isGone(entry))
                        .filter(file -> place.hasContainerOf(entry.place())
                                || InputFiles.checksum(file)
                                        .equals(entry.traits().checksum()))
                        .isPresent();
    }

    /** Whether this game is a copy or a new version of one that is still installed. */
    boolean isCopyOf(Entry entry) {
        GameTraits other = entry.traits();
        // Two folders may hold the same short source only because both were started from it.
        boolean isPublished = place.isArchive() || entry.place().isArchive() || GameTraits.isCompiled(cart);
        return hasIdOf(entry) || (mayBe(other) && (isVersionOf(other) || (isPublished && isIdenticalTo(other))));
    }

    /** Games that were made from one template resemble each other, and differ in these. */
    private boolean mayBe(GameTraits other) {
        return !traits.differsIn(GameTraits::id, other) && !traits.differsIn(GameTraits::title, other);
    }

    private boolean isIdenticalTo(GameTraits other) {
        return traits.shares(GameTraits::checksum, other) && !traits.differsIn(GameTraits::title, other);
    }

    private boolean isVersionOf(GameTraits other) {
        // Packing gives an untitled game the name of its program's file as its title.
        boolean sameTitle =
                traits.shares(GameTraits::title, other) && !traits.title().equalsIgnoreCase(cart.name());
        boolean similar =
                traits.distinctive() && traits.similarity(other) >= (sameTitle ? EDIT_SIMILARITY : VERSION_SIMILARITY);
        return traits.shares(GameTraits::name, other)
                && (similar || (sameTitle && traits.shares(GameTraits::author, other)));
    }

    private boolean isEditOf(GameTraits earlier) {
        double similarity = traits.similarity(earlier);
        boolean unrelated = traits.distinctive() && earlier.distinctive() && similarity < UNRELATED_SIMILARITY;
        return (traits.shares(GameTraits::name, earlier) && !unrelated) || similarity >= EDIT_SIMILARITY;
    }

    /** A folder may also have been renamed and another put in its place. */
    private boolean isGone(Entry entry) {
        if (entry.place().container().equals(place.container())) {
            return entry.place().programIn(cart).isEmpty();
        }
        return !entry.place().exists()
                || (!place.isArchive() && !place.inode().isEmpty() && place.hasContainerOf(entry.place()));
    }
}
