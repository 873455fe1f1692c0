package trece.app.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Lists each folder once, so that looking up N names in a folder of N files takes linear time. */
public final class FolderListingCache {
    private final Map<Path, Listing> listings = new HashMap<>();

    private record Listing(List<Path> entries, Map<String, Path> byName, Map<String, Path> byLowerCaseName) {}

    /** As {@link InputFiles#list}. */
    public List<Path> list(Path folder) {
        return listings.computeIfAbsent(folder, FolderListingCache::read).entries();
    }

    /** As {@link InputFiles#find}. */
    public Optional<Path> find(Path folder, String name) {
        Listing listing = listings.computeIfAbsent(folder, FolderListingCache::read);
        return Optional.ofNullable(
                listing.byName().getOrDefault(name, listing.byLowerCaseName().get(name.toLowerCase(Locale.ROOT))));
    }

    private static Listing read(Path folder) {
        Listing listing = new Listing(InputFiles.list(folder), new HashMap<>(), new HashMap<>());
        for (Path entry : listing.entries()) {
            listing.byName().put(InputFiles.name(entry), entry);
            listing.byLowerCaseName().putIfAbsent(InputFiles.name(entry).toLowerCase(Locale.ROOT), entry);
        }
        return listing;
    }
}
