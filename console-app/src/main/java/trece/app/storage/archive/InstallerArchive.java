package trece.app.storage.archive;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.zip.InflaterInputStream;
import trece.app.io.InputFiles;
import trece.vm.core.files.PackEntry;

/**
 * Opens the installer that DIV makes for a game: volumes {@code NAME.001}, {@code NAME.002} and so on. After a header
 * of eight bytes each, they join into one archive, whose files all go in one folder.
 */
public final class InstallerArchive {
    /** That of the first volume. */
    public static final String EXTENSION = ".001";

    private static final byte[] MAGIC = {'s', 't', 'p', 0x1A, '\r', '\n', 0};

    /** The magic, and a byte that is 1 if another volume follows. */
    private static final int HEADER_BYTES = MAGIC.length + 1;

    /** The volumes are held in memory. This is ninety floppy disks. */
    private static final int MAX_BYTES = 128 * InputFiles.MEGABYTE;

    private InstallerArchive() {}

    private static boolean startsVolume(byte[] start) {
        return start.length >= HEADER_BYTES && Arrays.equals(start, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /**
     * Opens the installer whose first volume this is.
     *
     * @param others the files among which the other volumes are looked for, by name and in this order
     * @throws IOException with a message that says what is damaged or missing
     */
    public static ArchiveFileSystem open(Path first, List<Path> others) throws IOException {
        byte[] archive = join(volumesFrom(first, others));
        ArchiveNode root = ArchiveNode.root();
        for (PackEntry entry : PackEntry.readDirectory(new ByteArrayInputStream(archive), archive.length)) {
            root.add(entry.name(), entry.size(), () -> {
                InputStream stored = new ByteArrayInputStream(archive, entry.offset(), entry.storedSize());
                return entry.storedSize() == entry.size() ? stored : new InflaterInputStream(stored);
            });
        }
        return new ArchiveFileSystem(first, root, () -> {});
    }

    private static List<Path> volumesFrom(Path first, List<Path> others) throws IOException {
        List<Path> volumes = new ArrayList<>(List.of(first));
        while (hasNext(volumes.get(volumes.size() - 1))) {
            String name = String.format(Locale.ROOT, "%s.%03d", InputFiles.stem(first), volumes.size() + 1);
            volumes.add(others.stream()
                    .filter(file -> InputFiles.name(file).equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new IOException("its volume " + name + " is missing")));
        }
        return volumes;
    }

    private static boolean hasNext(Path volume) throws IOException {
        try (InputStream in = Files.newInputStream(volume)) {
            byte[] header = in.readNBytes(HEADER_BYTES);
            if (!startsVolume(header)) {
                throw new IOException(InputFiles.name(volume) + " is not a volume of a DIV installer");
            }
            return header[MAGIC.length] != 0;
        }
    }

    private static byte[] join(List<Path> volumes) throws IOException {
        long total = 0;
        for (Path volume : volumes) {
            long size = Files.size(volume);
            total += size - HEADER_BYTES;
            if (size < HEADER_BYTES || size > MAX_BYTES || total > MAX_BYTES) {
                throw new IOException("it is larger than the limit of " + MAX_BYTES / InputFiles.MEGABYTE + " MB");
            }
        }
        byte[] archive = new byte[(int) total];
        int length = 0;
        for (Path volume : volumes) {
            int size = (int) Files.size(volume) - HEADER_BYTES;
            try (InputStream in = Files.newInputStream(volume)) {
                in.skipNBytes(HEADER_BYTES);
                // A zip may hold more or less than its directory states.
                if (in.readNBytes(archive, length, size) < size || in.read() >= 0) {
                    throw new IOException(InputFiles.name(volume) + " is not of its stated size");
                }
            }
            length += size;
        }
        return archive;
    }
}
