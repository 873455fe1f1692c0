package trece.app.emulation;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.asset.AssetBuilder;
import trece.app.storage.cart.CartridgeFiles;
import trece.loader.source.ModuleFolder;
import trece.vm.core.files.SearchPath;

/**
 * Detects changes to a cartridge's files: its program and modules, every file that the game has read or failed to find,
 * and the sources and assets near the top of its folder. Polling handles both editors that write in place and those
 * that rename, follows links, and is prompt on macOS, where Java's WatchService takes up to ten seconds.
 */
final class SourceWatcher implements AutoCloseable {
    private static final int POLL_MILLIS = 150;

    /** A game may probe for any number of files that do not exist. */
    private static final int MAX_MISSING_NAMES = 1000;

    private final Supplier<List<Path>> scan;
    private final Runnable onChange;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    /** Each followed file, with its stamp when it was first used. Any thread adds to these three. */
    private final Map<Path, String> followed = new ConcurrentHashMap<>();

    private final Set<Path> modules = ConcurrentHashMap.newKeySet();
    private final Set<String> missingNames = ConcurrentHashMap.newKeySet();

    /** The files that loading the cartridge builds. Watching them would restart the game a second time. */
    private volatile List<Path> built = List.of();

    private volatile @Nullable SearchPath searchPath;

    /** The stamps when a change was last reported, and at the last poll: by path, module or missing name. */
    private Map<Object, String> reported;

    private Map<Object, String> previous;

    private record ModuleKey(Path path) {}

    /** {@code scan} lists the files to watch even if the game has not used them. */
    SourceWatcher(Supplier<List<Path>> scan, Runnable onChange) {
        this.scan = scan;
        this.onChange = onChange;
        reported = stamps();
        previous = reported;
    }

    /** Starts with what is known before the cartridge has compiled. */
    static SourceWatcher start(RunRequest request, Runnable onChange) {
        try (CartridgeFiles cart = LenientFallbacks.openCartridge(request)) {
            Path saves = request.saves().orElse(request.folders().data().resolve("saves"));
            SourceWatcher watcher = new SourceWatcher(
                    cart.isPacked() ? List::of : new SourceFolderScan(cart.folder(), saves), onChange);
            watcher.follow(cart.isPacked() ? cart.file() : cart.program());
            request.options().modules().stream()
                    .map(ModuleFolder::hostPath)
                    .filter(Objects::nonNull)
                    .forEach(watcher.modules::add);
            watcher.followAssets(cart);
            var unused = watcher.timer.scheduleWithFixedDelay(watcher::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
            return watcher;
        }
    }

    /** Follows the sources and modules of a cartridge that has compiled. */
    void follow(LoadedCartridge game) {
        game.sources().paths().forEach(this::follow);
        followAssets(game.cart());
        game.modules().files().stream().filter(SourceWatcher::isOnDisk).forEach(modules::add);
        searchPath = game.cart().isPacked() ? null : new SearchPath(game.folders());
    }

    /** Follows the sources of the assets that the manifest builds, and not the built files. */
    void followAssets(CartridgeFiles cart) {
        AssetBuilder.sources(cart).forEach(this::follow);
        built = AssetBuilder.outputs(cart).stream()
                .map(file -> file.toAbsolutePath().normalize())
                .toList();
    }

    /** Call before the file is read, so that a change just after that is not missed. */
    void follow(Path file) {
        if (isOnDisk(file)) {
            followed.computeIfAbsent(file.toAbsolutePath().normalize(), SourceWatcher::stamp);
        }
    }

    /** Reports a change when a file of this DIV name appears. */
    void followMissing(String name) {
        if (missingNames.size() < MAX_MISSING_NAMES) {
            missingNames.add(name);
        }
    }

    /** Reports a change once two successive polls agree, so that a half-written file is not loaded. */
    void poll() {
        Map<Object, String> now = stamps();
        for (Path file : built) {
            now.remove(file);
            reported.remove(file);
        }
        // Starting to watch something is not a change.
        now.forEach((key, stamp) -> {
            String first = key instanceof Path file ? followed.get(file) : stamp;
            if (first != null) {
                reported.putIfAbsent(key, first);
            }
        });
        if (now.equals(previous) && !now.equals(reported)) {
            reported = now;
            onChange.run();
        }
        previous = now;
    }

    private Map<Object, String> stamps() {
        Map<Object, String> stamps = new HashMap<>();
        scan.get().forEach(file -> stamps.put(file, stamp(file)));
        followed.keySet().forEach(file -> stamps.computeIfAbsent(file, unused -> stamp(file)));
        for (Path module : modules) {
            stamps.put(
                    new ModuleKey(module),
                    ModuleFolder.filesToWatch(module).stream()
                            .map(file -> file + " " + stamp(file))
                            .collect(Collectors.joining("\n")));
        }
        SearchPath folders = searchPath;
        if (folders != null) {
            missingNames.forEach(name -> stamps.put(
                    name,
                    Optional.ofNullable(folders.find(name))
                            .map(SourceWatcher::stamp)
                            .orElse("")));
        }
        return stamps;
    }

    private static boolean isOnDisk(Path file) {
        return file.getFileSystem().equals(FileSystems.getDefault());
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException gone) {
            return "";
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
