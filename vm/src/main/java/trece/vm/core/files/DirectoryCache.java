package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The listings of the host's folders, indexed by name, so that finding each of N files in a folder does not list it N
 * times. A listing is read again when its folder's modification time changes.
 */
final class DirectoryCache {
    private final Map<Path, Listing> listings = new HashMap<>();

    private static final class Listing {
        final Map<String, Path> byName = new TreeMap<>();
        final Map<String, Path> byFoldedName = new HashMap<>();

        @Nullable
        FileTime modified;

        void add(Path entry) {
            byName.put(HostNode.nameOf(entry), entry);
            byFoldedName.merge(DosName.fold(HostNode.nameOf(entry)), entry, (a, b) -> a.compareTo(b) <= 0 ? a : b);
        }
    }

    /** A folder's entries in order of name; none if it cannot be read. */
    List<Path> entries(Path folder) {
        return List.copyOf(listing(folder).byName.values());
    }

    /** The entry of this name, ignoring case. Of names that differ only in case, an exact match wins, else the first. */
    @Nullable
    Path entry(Path folder, String name) {
        Listing listing = listing(folder);
        return listing.byName.getOrDefault(name, listing.byFoldedName.get(DosName.fold(name)));
    }

    /** Records that the console itself has created or replaced an entry, which saves listing the folder again. */
    void added(Path folder, Path entry) {
        Listing listing = listings.get(folder);
        if (listing != null) {
            listing.add(entry);
            listing.modified = modificationTime(folder);
        }
    }

    void removed(Path folder, Path entry) {
        Listing listing = listings.get(folder);
        if (listing != null) {
            listing.byName.remove(HostNode.nameOf(entry));
            listing.byFoldedName.remove(DosName.fold(HostNode.nameOf(entry)), entry);
            listing.modified = modificationTime(folder);
        }
    }

    private Listing listing(Path folder) {
        FileTime modified = modificationTime(folder);
        Listing listing = listings.get(folder);
        if (listing == null || !Objects.equals(listing.modified, modified)) {
            listing = read(folder);
            listing.modified = modified;
            listings.put(folder, listing);
        }
        return listing;
    }

    private static Listing read(Path folder) {
        Listing listing = new Listing();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            for (Path entry : stream) {
                listing.add(entry);
            }
            return listing;
        } catch (IOException | DirectoryIteratorException unreadable) {
            return new Listing();
        }
    }

    private static @Nullable FileTime modificationTime(Path folder) {
        try {
            return Files.getLastModifiedTime(folder);
        } catch (IOException absent) {
            return null;
        }
    }
}
