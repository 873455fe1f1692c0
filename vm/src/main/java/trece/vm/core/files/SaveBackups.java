package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Numbered copies of the saves that a cartridge replaced after the player went back to an earlier state. */
final class SaveBackups {
    private static final String NAME = DosName.RESERVED_PREFIX + "-replaced";
    private static final int DIGITS = 8;

    private final Path folder;

    SaveBackups(Path saves) {
        folder = saves.resolve(NAME);
    }

    void add(String name, byte[] contents) throws IOException {
        if (Files.isSymbolicLink(folder)) {
            throw new IOException(folder + " is a symbolic link");
        }
        List<HostNode> copies = HostNode.folder(folder, List.of()).children().stream()
                .filter(copy -> copy.name().matches("\\d{" + DIGITS + "}-.*"))
                .toList();
        int last = copies.isEmpty()
                ? 0
                : Integer.parseInt(copies.get(copies.size() - 1).name(), 0, DIGITS, 10);
        AtomicFile.write(folder.resolve(String.format(Locale.ROOT, "%0" + DIGITS + "d-%s", last + 1, name)), contents);
        dropOldest(copies, contents.length);
    }

    /** Backups have the same quota as the save folder. */
    private static void dropOldest(List<HostNode> copies, long newestBytes) throws IOException {
        long bytes = newestBytes;
        for (int i = copies.size() - 1; i >= 0; i--) {
            bytes += copies.get(i).size();
            if (bytes > SaveFolder.MAX_BYTES || copies.size() - i >= SaveFolder.MAX_ENTRIES) {
                Files.delete(copies.get(i).path());
            }
        }
    }
}
