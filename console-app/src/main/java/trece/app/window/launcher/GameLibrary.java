package trece.app.window.launcher;

import java.io.File;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.library.GameFinder;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.state.StateSlot;
import trece.app.window.theme.Toasts;

/**
 * The games that the launcher lists. It lasts as long as the window, so the folders are scanned once. Use it on the
 * JavaFX thread; files are read on two background threads, so that a long scan does not delay the recent games.
 */
public final class GameLibrary implements AutoCloseable {
    static final String BUNDLED = "BUNDLED";
    static final String RECENT = "RECENT";

    /** How often a scan shows what it has found. */
    private static final long PUBLISH_NANOS = 200_000_000;

    /** Incremented whenever {@link #rows} would change. */
    final IntegerProperty revision = new SimpleIntegerProperty();

    /** Null while no folder is being scanned. */
    final ObjectProperty<@Nullable Progress> progress = new SimpleObjectProperty<>();

    final PictureLoader pictures;

    private final Settings settings;
    private final UserFolders folders;
    private final Toasts toasts;
    private final ExecutorService scanner = LauncherThreads.create("trece-library");
    private final ExecutorService reader = LauncherThreads.create("trece-launcher");
    private final Comparator<LibraryEntry> byTitle = Comparator.comparing(LibraryEntry::title, Collator.getInstance());
    private final Map<String, LibraryEntry> entries = new HashMap<>();

    /** The locations of the games in each folder that is scanned or being scanned. */
    private final Map<String, Set<String>> found = new ConcurrentHashMap<>();

    /** The number of files checked so far, out of a total that is 0 while the folders are still being listed. */
    record Progress(int done, int total) {}

    /** {@code section} is {@link #BUNDLED}, {@link #RECENT}, or the library folder that holds the game. */
    record Row(String section, LibraryEntry entry) {
        boolean isInFolder() {
            return !section.equals(BUNDLED) && !section.equals(RECENT);
        }
    }

    public GameLibrary(Settings settings, UserFolders folders, Toasts toasts) {
        this.settings = settings;
        this.folders = folders;
        this.toasts = toasts;
        pictures = new PictureLoader(folders);
    }

    /** Reads the bundled and recent games again, since playing changes them, and scans any folder that is new. */
    void refresh() {
        Stream.concat(CartridgeFiles.bundledNames().stream(), settings.get(Setting.RECENT).stream())
                .distinct()
                .forEach(location -> reader.execute(() -> publish(List.of(LibraryEntry.of(location, folders)))));
        settings.get(Setting.LIBRARY).stream()
                .filter(folder -> !found.containsKey(folder))
                .forEach(this::scan);
    }

    /** Adding a folder again scans it again. */
    public void addFolder(Path path) {
        String folder = path.toAbsolutePath().normalize().toString();
        settings.set(
                Setting.LIBRARY,
                Stream.concat(settings.get(Setting.LIBRARY).stream(), Stream.of(folder))
                        .distinct()
                        .toList());
        scan(folder);
    }

    /** Takes a recent game, or a whole folder, off the list. No file is touched. */
    void remove(Row row) {
        if (row.isInFolder()) {
            found.remove(row.section());
            settings.set(
                    Setting.LIBRARY,
                    settings.get(Setting.LIBRARY).stream()
                            .filter(folder -> !folder.equals(row.section()))
                            .toList());
            toasts.info(row.section() + " is no longer in the library");
        } else if (row.section().equals(RECENT)) {
            settings.removeRecent(row.entry().location());
        }
        revision.set(revision.get() + 1);
    }

    /** Every section, or with a search each matching game once. */
    List<Row> rows(String search) {
        List<String> bundled = CartridgeFiles.bundledNames();
        List<Row> rows = new ArrayList<>();
        entriesAt(bundled).forEach(entry -> rows.add(new Row(BUNDLED, entry)));
        entriesAt(settings.get(Setting.RECENT))
                .filter(entry -> !bundled.contains(entry.location()))
                .forEach(entry -> rows.add(new Row(RECENT, entry)));
        for (String folder : settings.get(Setting.LIBRARY)) {
            entriesAt(found.getOrDefault(folder, Set.of()))
                    .sorted(byTitle)
                    .forEach(entry -> rows.add(new Row(folder, entry)));
        }
        if (!search.isBlank()) {
            Set<String> listed = new HashSet<>();
            rows.removeIf(row ->
                    !row.entry().matches(search) || !listed.add(row.entry().location()));
        }
        return rows;
    }

    /** The state that quitting the game left, if there is one. */
    Optional<StateSlot> continueStateOf(LibraryEntry entry) {
        return entry.key()
                .map(key -> StateSlot.forContinue(folders.states(key)))
                .filter(StateSlot::exists);
    }

    private Stream<LibraryEntry> entriesAt(Collection<String> locations) {
        return locations.stream().map(entries::get).filter(Objects::nonNull);
    }

    private void scan(String folder) {
        Set<String> locations = new LinkedHashSet<>();
        found.put(folder, locations);
        scanner.execute(() -> {
            try {
                scan(folder, locations);
            } finally {
                Platform.runLater(() -> progress.set(null));
            }
        });
    }

    /** Runs on the scanner's thread, until it is done or the folder is removed or added again. */
    private void scan(String folder, Set<String> locations) {
        BooleanSupplier cancelled = () -> found.get(folder) != locations;
        GameFinder finder = new GameFinder(cancelled);
        Platform.runLater(() -> progress.set(new Progress(0, 0)));
        boolean exists = new File(folder).isDirectory();
        List<Path> candidates = exists ? finder.candidatesBelow(Path.of(folder)) : List.of();
        List<LibraryEntry> batch = new ArrayList<>();
        int games = 0;
        long published = System.nanoTime();
        for (int i = 0; i < candidates.size() && !cancelled.getAsBoolean(); i++) {
            finder.locationsIn(candidates.get(i)).stream()
                    .map(location -> LibraryEntry.of(location, folders))
                    .filter(LibraryEntry::opens)
                    .forEach(batch::add);
            if (System.nanoTime() - published > PUBLISH_NANOS || i == candidates.size() - 1) {
                published = System.nanoTime();
                games += batch.size();
                publish(List.copyOf(batch), locations, new Progress(i + 1, candidates.size()));
                batch.clear();
            }
        }
        if (games == 0) {
            String reason = exists ? "No game was found in " + folder : folder + " is not there now";
            publish(List.of(LibraryEntry.unopenable(folder, reason)), locations, new Progress(0, 0));
        }
    }

    private void publish(List<LibraryEntry> batch, Set<String> locations, Progress reached) {
        Platform.runLater(() -> {
            batch.forEach(entry -> locations.add(entry.location()));
            progress.set(reached);
        });
        publish(batch);
    }

    private void publish(List<LibraryEntry> batch) {
        Platform.runLater(() -> {
            batch.forEach(entry -> entries.put(entry.location(), entry));
            revision.set(revision.get() + 1);
        });
    }

    @Override
    public void close() {
        found.clear();
        scanner.shutdown();
        reader.shutdown();
        pictures.close();
    }
}
