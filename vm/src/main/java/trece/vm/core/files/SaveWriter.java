package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ReadOnlyFileSystemException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Passes changes to the save folder on to the disk. A failure is a warning, and the game goes on. */
final class SaveWriter {
    private final HostNode root;
    private final OnceOnlyWarnings warnings;
    private final SaveBackups backups;

    /** Whether the disk may hold saves that the cartridge has not seen, as it does after going back to a state. */
    private boolean backingUp;

    /** The files that have been written since backups began, and so need no further backup. */
    private final Set<String> rewritten = new HashSet<>();

    /** For each file that could not be written, by its folded name, a task that repeats its latest write. */
    private final Map<String, Runnable> failed = new TreeMap<>();

    SaveWriter(HostNode root, OnceOnlyWarnings warnings) {
        this.root = root;
        this.warnings = warnings;
        backups = new SaveBackups(root.path());
    }

    /** From now on, a file is backed up before it is first replaced or deleted. */
    void backUpBeforeOverwriting() {
        backingUp = true;
        rewritten.clear();
    }

    /** A file whose last write failed is not waited for again, or a game that saves in every frame would crawl. */
    void write(DosName name, byte[] contents) {
        String key = DosName.fold(name.toString());
        boolean retries = failed.put(key, () -> write(name, contents)) == null;
        try {
            HostNode folder = folder(name.parent());
            HostNode old = folder.child(name.last());
            if (old != null) {
                backUpIfUnseen(name, old, contents);
            }
            rewritten.add(key);
            Path file = old == null ? inside(folder, name.last()) : old.path();
            // Not durable: some games save in every frame, and waiting for the disk would make them stutter.
            AtomicFile.replace(file, contents, false, retries);
            folder.listings().added(folder.path(), file);
            failed.remove(key);
        } catch (IOException e) {
            warn(name, AtomicFile.cause(e));
        } catch (InvalidPathException | ReadOnlyFileSystemException e) {
            warn(name, "the file system does not take it");
        }
    }

    /** Gives the writes that failed a last try, at the end of the run. */
    void retryFailedWrites() {
        List<Runnable> writes = List.copyOf(failed.values());
        failed.clear();
        for (Runnable write : writes) {
            write.run();
        }
    }

    void makeFolder(DosName name) {
        try {
            folder(name);
        } catch (IOException e) {
            warn(name, AtomicFile.cause(e));
        } catch (InvalidPathException | ReadOnlyFileSystemException e) {
            warn(name, "the file system does not take it");
        }
    }

    void delete(DosName name) {
        failed.remove(DosName.fold(name.toString()));
        try {
            if (root.find(name) instanceof HostNode old && old.children().isEmpty()) {
                backUpIfUnseen(name, old, null);
                BusyFileRetry.run(() -> Files.deleteIfExists(old.path()));
                old.listings().removed(Objects.requireNonNull(old.path().getParent()), old.path());
            }
        } catch (IOException e) {
            warn(name, AtomicFile.cause(e));
        }
    }

    private void backUpIfUnseen(DosName name, HostNode old, byte @Nullable [] replacement) throws IOException {
        if (backingUp && !old.isFolder() && !rewritten.contains(DosName.fold(name.toString()))) {
            byte[] contents = old.read();
            if (!Arrays.equals(contents, replacement)) {
                backups.add(old.name(), contents);
            }
        }
    }

    /** Creates the missing folders one at a time. A symbolic link is never followed: it makes the creation fail. */
    private HostNode folder(DosName name) throws IOException {
        if (!Files.isDirectory(root.path())) {
            Files.createDirectories(root.path());
        }
        HostNode folder = root;
        for (String part : name.parts()) {
            HostNode next = folder.child(part);
            if (next == null || !next.isFolder()) {
                Path created = Files.createDirectory(inside(folder, part));
                folder.listings().added(folder.path(), created);
                next = new HostNode(created, true, 0, List.of(), folder.listings());
            }
            folder = next;
        }
        return folder;
    }

    /** A state may come from anyone, so the names in it are checked here, before they are used as paths. */
    private static Path inside(HostNode folder, String part) throws IOException {
        DosName parsed = DosName.parse(part);
        if (!parsed.isWritable() || !parsed.last().equals(part)) {
            throw new IOException("that is not a file name");
        }
        return folder.path().resolve(part);
    }

    private void warn(DosName name, String cause) {
        warnings.warn("cannot save " + name + " in " + root.path() + ": " + cause
                + "; the game goes on, but the change lasts only for this run");
    }
}
