package trece.app.storage.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.GameIndex.Entry;

/**
 * Gives each game a key, which names its folders of saves, states and settings. Nothing is written into the game's own
 * files, which may be read-only: an index among the user's files records each program's place and traits. A game is
 * recognised by the first of these that applies:
 *
 * <ol>
 *   <li>it is where it was last seen, perhaps edited;
 *   <li>its manifest has the {@code id} of a known game, as each version of a packed cart does;
 *   <li>it matches a known game that is no longer in its place, and so has been moved.
 * </ol>
 *
 * <p>Any other game gets a new key. Its folders start as copies of those of an installed game that it is a version of,
 * or else of those that release 1.0 kept under its name.
 */
public final class GameRegistry {
    private static final int MAX_NAME_LENGTH = 40;

    private final UserFolders folders;
    private final GameIndex index;

    public GameRegistry(UserFolders folders, Consumer<String> warnings) {
        this.folders = folders;
        index = new GameIndex(folders.gameIndex(), warnings);
    }

    /** Returns the game's key, and registers the game if it is new or has moved. */
    public String identify(CartridgeFiles cart) {
        return register(cart).key();
    }

    /** The key of the game that was last seen at this place. Quick, and writes nothing. */
    public Optional<String> lookUp(CartridgeFiles cart) {
        return index.at(GamePlace.of(cart)).map(Entry::key);
    }

    /** The keys of the other known programs in the same folder or archive. */
    public List<String> siblingsOf(CartridgeFiles cart) {
        GamePlace place = GamePlace.of(cart);
        return index.inContainerOf(place).stream()
                .filter(entry -> !entry.place().hasPathOf(place))
                .filter(entry -> entry.place().exists() || !place.isNewFolderSince(entry.place()))
                .map(Entry::key)
                .toList();
    }

    /** The id for this game's carts: the manifest's, else the one that it was first packed with, else {@code proposed}. */
    public String packedId(CartridgeFiles cart, String proposed) {
        Entry entry = register(cart);
        if (!entry.traits().id().isEmpty()) {
            return entry.traits().id();
        }
        if (!entry.packedId().isEmpty()) {
            return entry.packedId();
        }
        index.put(new Entry(entry.key(), proposed, entry.place(), entry.traits()));
        return proposed;
    }

    private Entry register(CartridgeFiles cart) {
        GameMatcher game = new GameMatcher(cart);
        Optional<Entry> previous = index.at(game.place);
        Optional<Entry> inPlace = previous.filter(game::isSameInPlace);
        if (inPlace.isEmpty()) {
            previous.ifPresent(this::displace);
        }
        Entry entry = inPlace.orElseGet(() -> findElsewhereOrCreate(cart, game)).at(game.place, game.traits);
        if (!previous.equals(Optional.of(entry))) {
            index.put(entry);
        }
        return entry;
    }

    /** Another game has taken the entry's path. It is kept under a name that no file has, in case its game was moved. */
    private void displace(Entry entry) {
        GamePlace place = entry.place();
        String nowhere = place.container() + "/.trece-" + entry.key();
        move(entry, new GamePlace(nowhere, place.program(), place.isArchive(), place.inode(), place.created()));
    }

    private Entry findElsewhereOrCreate(CartridgeFiles cart, GameMatcher game) {
        List<Entry> known = index.all().stream()
                .sorted(Comparator.comparing((Entry entry) -> !game.place.hasContainerOf(entry.place()))
                        .thenComparingDouble(entry -> -game.traits
                                .contents()
                                .similarity(entry.traits().contents())))
                .toList();
        known.stream()
                .filter(game::isSiblingMovedAlong)
                .forEach(entry ->
                        move(entry, game.place.withProgram(entry.place().program())));
        Optional<Entry> sameId = known.stream().filter(game::hasIdOf).findFirst();
        if (sameId.isPresent()) {
            return sameId.get();
        }
        Optional<Entry> moved = known.stream().filter(game::wasMovedFrom).findFirst();
        if (moved.isPresent()) {
            move(moved.get(), game.place);
            return moved.get();
        }
        String key = newKey(cart);
        String source = known.stream()
                .filter(game::isCopyOf)
                .findFirst()
                .map(Entry::key)
                .orElse(cart.legacySaveName());
        FolderCopier.copy(folders.saves(source), folders.saves(key));
        FolderCopier.copy(folders.states(source), folders.states(key));
        return new Entry(key, "", game.place, game.traits);
    }

    private void move(Entry entry, GamePlace to) {
        if (!entry.place().hasPathOf(to) && index.at(to).isEmpty()) {
            index.put(entry.at(to, entry.traits()));
            index.remove(entry);
        }
    }

    /** A readable name, for whoever browses the folders, and a random suffix. */
    private static String newKey(CartridgeFiles cart) {
        String name = cart.legacySaveName();
        return "%s-%08x"
                .formatted(
                        name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)),
                        ThreadLocalRandom.current().nextInt());
    }
}
