package trece.app.storage.game;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import trece.app.io.InputFiles;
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
 *   <li>its manifest has the {@code id} of a known game, or it is a cart that was packed here from one;
 *   <li>it matches a known game that is no longer in its place, and so has been moved.
 * </ol>
 *
 * <p>Any other game gets a new key. Its folders start as copies of those that release 1.0 kept under its name, or of
 * those of an installed game that it is a version of.
 */
public final class GameRegistry {
    private static final int MAX_NAME_LENGTH = 40;
    private static final int SUFFIX_LENGTH = 8;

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

    /** The keys of the other known programs in the same folder, which may be in an archive. */
    public List<String> siblingsOf(CartridgeFiles cart) {
        GamePlace place = GamePlace.of(cart);
        return index.inContainerOf(place).stream()
                .filter(entry -> !entry.place().hasPathOf(place))
                .filter(entry -> entry.place().subfolder().equals(place.subfolder()))
                .filter(entry -> entry.place().programIn(cart).isPresent()
                        || (!place.isArchive() && !place.isNewFolderSince(entry.place())))
                .map(Entry::key)
                .toList();
    }

    /**
     * Notes which game a cart was packed from, so that on this machine all its versions have one key. The note is not in
     * the cart, whose bytes must depend on its files alone.
     *
     * @param title the cart's title if it is not the game's, else empty
     */
    public void notePacked(CartridgeFiles game, Path cart, String title) {
        index.putOrigin(cart, (identify(game) + " " + title).strip());
    }

    private Entry register(CartridgeFiles cart) {
        boolean isCart = cart.isPacked() && InputFiles.hasExtension(cart.file(), CartridgeFiles.PACKED_EXTENSION);
        GameMatcher game = new GameMatcher(cart, isCart ? index.originOf(cart.file()) : "");
        Optional<Entry> previous = index.at(game.place);
        Optional<String> inPlace = previous.filter(game::isSameInPlace).map(Entry::key);
        if (inPlace.isEmpty()) {
            previous.ifPresent(this::displace);
        }
        Entry entry = new Entry(inPlace.orElseGet(() -> findElsewhereOrCreate(cart, game)), game.place, game.traits);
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

    private String findElsewhereOrCreate(CartridgeFiles cart, GameMatcher game) {
        List<Entry> known = index.all().stream()
                .sorted(Comparator.comparing((Entry entry) -> !game.place.hasContainerOf(entry.place()))
                        .thenComparingDouble(entry -> -game.traits.similarity(entry.traits())))
                .toList();
        known.stream()
                .filter(game::isSiblingMovedAlong)
                .forEach(entry ->
                        move(entry, game.place.withProgram(entry.place().program())));
        Optional<String> found = findElsewhere(game, known);
        String legacy = cart.legacySaveName();
        boolean legacyIsUnused =
                lastWritten(legacy) != 0 && known.stream().noneMatch(entry -> isKeyFor(cart, entry.key()));
        if (found.isPresent()) {
            if (legacyIsUnused) {
                copyFolders(legacy, found.get());
            }
            return found.get();
        }
        Optional<String> original = known.stream()
                .filter(entry -> !legacyIsUnused && game.isCopyOf(entry))
                .map(Entry::key)
                .max(Comparator.comparingLong(this::lastWritten));
        String key = newKey(cart, game.place, known);
        copyFolders(original.orElse(legacy), key);
        return key;
    }

    private Optional<String> findElsewhere(GameMatcher game, List<Entry> known) {
        for (Entry entry : known) {
            // Another Trece has registered it in the meantime.
            if (entry.place().hasPathOf(game.place) && game.isSameInPlace(entry)) {
                return Optional.of(entry.key());
            }
        }
        Optional<Entry> moved = known.stream().filter(game::wasMovedFrom).findFirst();
        Optional<Entry> sameId = known.stream().anyMatch(game::isSecondFolderOf)
                ? Optional.empty()
                : known.stream().filter(game::hasIdOf).findFirst();
        if (moved.isPresent() && (sameId.isEmpty() || game.hasIdOf(moved.get()))) {
            move(moved.get(), game.place);
            return moved.map(Entry::key);
        }
        return sameId.map(Entry::key);
    }

    /** When the game's saves or states last changed, in milliseconds since the epoch; 0 if it has none. */
    private long lastWritten(String key) {
        return Math.max(
                folders.saves(key).toFile().lastModified(),
                folders.states(key).toFile().lastModified());
    }

    private void copyFolders(String from, String to) {
        FolderCopier.copy(folders.saves(from), folders.saves(to));
        FolderCopier.copy(folders.states(from), folders.states(to));
        FolderCopier.copy(folders.game(from), folders.game(to));
    }

    private void move(Entry entry, GamePlace to) {
        if (!entry.place().hasPathOf(to) && index.at(to).isEmpty()) {
            index.put(entry.at(to));
            index.remove(entry);
        }
    }

    /**
     * A readable name, for whoever browses the folders, and a hash of the place. So two Treces that start a game at once
     * agree on its key, and a game whose entry is lost gets its key again.
     */
    private static String newKey(CartridgeFiles cart, GamePlace place, List<Entry> known) {
        Set<String> taken = known.stream().map(Entry::key).collect(Collectors.toSet());
        for (int attempt = 0; ; attempt++) {
            String hash = GameIndex.hashedName(place.container() + "\n" + place.program() + "\n" + attempt);
            String key = keyPrefix(cart) + hash.substring(0, SUFFIX_LENGTH);
            if (!taken.contains(key)) {
                return key;
            }
        }
    }

    private static boolean isKeyFor(CartridgeFiles cart, String key) {
        return key.startsWith(keyPrefix(cart))
                && key.length() == keyPrefix(cart).length() + SUFFIX_LENGTH;
    }

    private static String keyPrefix(CartridgeFiles cart) {
        String name = cart.legacySaveName();
        return name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)) + "-";
    }
}
