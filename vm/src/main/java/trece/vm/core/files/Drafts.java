package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ReadOnlyFileSystemException;
import java.util.Iterator;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The temporary files that {@link AtomicFile} writes and then renames. A draft's name holds the id of its process, so
 * that one left by a killed process can be told from one that is still being written.
 */
public final class Drafts {
    private static final String PREFIX = DosName.RESERVED_PREFIX + "-";
    private static final String SUFFIX = ".tmp";

    /** Keeps the search for drafts quick in a huge folder. */
    private static final int MAX_ENTRIES_SCANNED = 5000;

    private Drafts() {}

    static Path beside(Path file) {
        return file.resolveSibling(PREFIX + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
    }

    public static boolean isDraft(String name) {
        return name.startsWith(PREFIX) && name.endsWith(SUFFIX);
    }

    /** Deletes the drafts in a folder whose process has ended. One that cannot be deleted stays. */
    static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            Iterator<Path> next = entries.iterator();
            for (int i = 0; i < MAX_ENTRIES_SCANNED && next.hasNext(); i++) {
                Path entry = next.next();
                if (isAbandoned(HostNode.nameOf(entry))) {
                    Files.deleteIfExists(entry);
                }
            }
        } catch (IOException | DirectoryIteratorException | ReadOnlyFileSystemException missingOrReadOnly) {
            // A draft is hidden from cartridges and recordings, so it costs only its space.
        }
    }

    /** The drafts of release 1.0 have no process id. */
    private static boolean isAbandoned(String name) {
        if (!isDraft(name)) {
            return false;
        }
        Matcher draft = Pattern.compile("(?:(\\d{1,18})-)?[0-9a-f]{1,16}")
                .matcher(name.substring(PREFIX.length(), name.length() - SUFFIX.length()));
        return draft.matches()
                && (draft.group(1) == null
                        || ProcessHandle.of(Long.parseLong(draft.group(1))).isEmpty());
    }
}
