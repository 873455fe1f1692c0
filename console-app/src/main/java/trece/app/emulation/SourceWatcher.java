package trece.app.emulation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;

/**
 * Detects changes to a cartridge's files. Polling handles both editors that write in place and those that rename, and
 * is prompt on macOS, where Java's WatchService takes up to ten seconds.
 */
final class SourceWatcher implements AutoCloseable {
    private static final int POLL_MILLIS = 150;

    /** Limits the scan, because a program may be in a huge folder such as the home folder. */
    private static final int MAX_FILES = 3000;

    private static final int MAX_DEPTH = 3;

    /** Sources and assets, outside tests and hidden folders. An editor's backup files do not match. */
    private static final Pattern WATCHED_NAMES = Pattern.compile("(?i)(?!tests/|(.*/)?\\.)(cartridge\\.txt|.*\\."
            + "(prg|java|dll|fpg|map|fnt|pal|pcx|png|wav|pcm|ogg|mod|s3m|xm|fli|flc|obj))");

    private final List<Path> files;
    private final List<Path> folders;
    private final Path saves;
    private final Runnable onChange;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private Map<Path, String> reported;
    private Map<Path, String> previous;

    /** Changes under {@code saves} are ignored, because the game itself writes there. */
    SourceWatcher(List<Path> files, List<Path> folders, Path saves, Runnable onChange) {
        this.files = files;
        this.folders = folders;
        this.saves = saves.toAbsolutePath().normalize();
        this.onChange = onChange;
        reported = scan();
        previous = reported;
    }

    /** Watches a cartridge's folder, or its archive, and the modules that were named by their files. */
    static SourceWatcher start(RunRequest request, Runnable onChange) {
        try (CartridgeFiles cart = CartridgeFiles.open(request.cart())) {
            List<Path> files = Stream.concat(Stream.of(cart.location()), request.options().modules().stream())
                    .map(InputFiles::path)
                    .filter(Files::isRegularFile)
                    .toList();
            List<Path> folders =
                    cart.isPacked() ? List.of() : List.of(cart.folder().toAbsolutePath());
            Path saves = request.saves().orElse(request.folders().data());
            SourceWatcher watcher = new SourceWatcher(files, folders, saves, onChange);
            var unused = watcher.timer.scheduleWithFixedDelay(watcher::poll, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
            return watcher;
        }
    }

    /** Reports a change once two successive scans agree, so that a half-written file is not loaded. */
    void poll() {
        Map<Path, String> now = scan();
        if (now.equals(previous) && !now.equals(reported)) {
            reported = now;
            onChange.run();
        }
        previous = now;
    }

    private Map<Path, String> scan() {
        return Stream.concat(files.stream(), folders.stream().flatMap(folder -> watchedFilesIn(folder).stream()))
                .collect(Collectors.toMap(file -> file, SourceWatcher::stamp, (one, same) -> one));
    }

    private List<Path> watchedFilesIn(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, MAX_DEPTH)) {
            return walk.limit(MAX_FILES)
                    .filter(file -> WATCHED_NAMES
                            .matcher(InputFiles.relativeName(folder, file))
                            .matches())
                    .filter(file -> !file.toAbsolutePath().normalize().startsWith(saves))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static String stamp(Path file) {
        try {
            return Files.getLastModifiedTime(file) + " " + Files.size(file);
        } catch (IOException gone) {
            return "";
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
