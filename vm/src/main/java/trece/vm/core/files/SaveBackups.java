package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Numbered copies of the saves that a cartridge replaced after the player went back to an earlier state. */
final class SaveBackups {
    private static final String NAME = DosName.RESERVED_PREFIX + "-replaced";
    private static final int DIGITS = 8;

    private record Backup(Path file, long size) {}

    private final Path folder;

    /** Oldest first. Read from the disk when the first backup is added. */
    private final Deque<Backup> backups = new ArrayDeque<>();

    private long bytes;
    private int lastNumber;

    SaveBackups(Path saves) {
        folder = saves.resolve(NAME);
    }

    /** Backups have the same quota as the save folder: past it, the oldest are deleted. */
    void add(String name, byte[] contents) throws IOException {
        if (Files.isSymbolicLink(folder)) {
            throw new IOException(folder + " is a symbolic link");
        }
        if (backups.isEmpty()) {
            readFolder();
        }
        Path file = folder.resolve(String.format(Locale.ROOT, "%0" + DIGITS + "d-%s", ++lastNumber, name));
        AtomicFile.write(file, contents);
        append(new Backup(file, contents.length));
        while (backups.size() > 1 && (bytes > SaveFolder.MAX_BYTES || backups.size() > SaveFolder.MAX_ENTRIES)) {
            Backup oldest = backups.remove();
            bytes -= oldest.size();
            Files.deleteIfExists(oldest.file());
        }
    }

    private void readFolder() {
        for (HostNode file : HostNode.folder(folder, List.of()).children()) {
            if (file.name().matches("\\d{" + DIGITS + "}-.*")) {
                append(new Backup(file.path(), file.size()));
                lastNumber = Integer.parseInt(file.name(), 0, DIGITS, 10);
            }
        }
    }

    private void append(Backup backup) {
        backups.add(backup);
        bytes += backup.size();
    }
}
