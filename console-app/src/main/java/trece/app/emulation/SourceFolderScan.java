package trece.app.emulation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import trece.app.io.InputFiles;

/** Lists the sources and assets in a cartridge's folder, outside its tests, its saves and hidden folders. */
final class SourceFolderScan implements Supplier<List<Path>> {
    /** Limits the scan, because a program may be in a huge folder such as the home folder. */
    private static final int MAX_ENTRIES = 3000;

    /** Deep enough for the packages of a module, whose sources must be watched even if it has never compiled. */
    private static final int MAX_DEPTH = 12;

    /** An editor's backup files do not match. */
    private static final Pattern WATCHED_NAMES = Pattern.compile(
            "(?i)(cartridge|asset|.*\\.asset)\\.txt|.*\\."
                    + "(prg|java|dll|jar|fpg|map|fnt|pal|pcx|png|wld|wav|pcm|ogg|mod|s3m|xm|fli|flc|obj|ttf|otf|tm[xj]|ts[xj])");

    private final Path top;
    private final List<Path> skipped;

    SourceFolderScan(Path top, Path saves) {
        this.top = top.toAbsolutePath().normalize();
        skipped = List.of(this.top.resolve("tests"), saves);
    }

    /** The shallowest come first, so that a large subfolder cannot crowd out the program's own. */
    @Override
    public List<Path> get() {
        List<Path> files = new ArrayList<>();
        Queue<Path> folders = new ArrayDeque<>(isSkipped(top) ? List.of() : List.of(top));
        for (int remaining = MAX_ENTRIES; remaining > 0 && !folders.isEmpty(); ) {
            List<Path> entries = list(folders.remove(), remaining);
            remaining -= entries.size();
            for (Path entry : entries) {
                String name = InputFiles.name(entry);
                if (name.startsWith(".")) {
                    continue;
                }
                if (WATCHED_NAMES.matcher(name).matches()) {
                    files.add(entry);
                } else if (entry.getNameCount() - top.getNameCount() < MAX_DEPTH
                        && Files.isDirectory(entry)
                        && !isSkipped(entry)) {
                    folders.add(entry);
                }
            }
        }
        return files;
    }

    /** Compares the folders and not their paths, since either may have been named through a link. */
    private boolean isSkipped(Path entry) {
        try {
            for (Path folder : skipped) {
                if (Files.exists(folder) && Files.isSameFile(entry, folder)) {
                    return true;
                }
            }
            return false;
        } catch (IOException vanished) {
            return true;
        }
    }

    private static List<Path> list(Path folder, int limit) {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.limit(limit).toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }
}
