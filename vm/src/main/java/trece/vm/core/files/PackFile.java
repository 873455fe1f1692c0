package trece.vm.core.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The file in which DIV 2's installer gathers a game's graphics, fonts and sounds, each as a zlib stream. It is read
 * once and never changes, so any number of consoles can share it.
 */
public final class PackFile {
    /** The packfile of a program that has none. */
    public static final PackFile NONE = new PackFile("", new byte[0], List.of());

    private static final byte[] MAGIC = {'d', 'a', 't', 0x1A, '\r', '\n', 0};
    private static final int KEYS_OFFSET = 8;
    private static final int DIRECTORY_OFFSET = 20;

    /** Half of the smallest heap that Trece runs in. */
    private static final int MAX_BYTES = 128 << 20;

    private final String name;
    private final byte[] bytes;
    private final Map<String, PackEntry> entries = new HashMap<>();

    private PackFile(String name, byte[] bytes, List<PackEntry> entries) {
        this.name = name;
        this.bytes = bytes;
        for (PackEntry entry : entries) {
            this.entries.putIfAbsent(DosName.fold(entry.name()), entry);
        }
    }

    /**
     * Reads the first of these files that is a packfile and lists the program's key; {@link #NONE} if none does.
     *
     * @throws IOException if that file is damaged; the message names it
     */
    public static PackFile find(List<Path> files, int key) throws IOException {
        for (Path file : files) {
            if (listsKey(file, key)) {
                try {
                    return read(file);
                } catch (IOException e) {
                    throw new IOException(file + ": error: this packfile cannot be used: " + e.getMessage(), e);
                }
            }
        }
        return NONE;
    }

    private static boolean startsPackFile(byte[] start) {
        return start.length >= DIRECTORY_OFFSET && Arrays.equals(start, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    private static boolean listsKey(Path file, int key) {
        byte[] start;
        try (InputStream in = Files.newInputStream(file)) {
            start = in.readNBytes(DIRECTORY_OFFSET);
        } catch (IOException unreadable) {
            // It may be any file at all. If the game needs it, the error for the missing asset follows.
            return false;
        }
        ByteBuffer header = ByteBuffer.wrap(start).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = KEYS_OFFSET; startsPackFile(start) && at < DIRECTORY_OFFSET; at += Integer.BYTES) {
            if (header.getInt(at) == key) {
                return true;
            }
        }
        return false;
    }

    private static PackFile read(Path file) throws IOException {
        byte[] bytes = HostNode.readWhole(file, Files.size(file), MAX_BYTES);
        return new PackFile(String.valueOf(file.getFileName()), bytes, directoryOf(bytes));
    }

    /** The entries of a packfile, whatever its program; none if the bytes are not a packfile. */
    public static List<PackEntry> directoryOf(byte[] bytes) throws IOException {
        if (!startsPackFile(bytes)) {
            return List.of();
        }
        InputStream directory = new ByteArrayInputStream(bytes, DIRECTORY_OFFSET, bytes.length - DIRECTORY_OFFSET);
        return PackEntry.readDirectory(directory, bytes.length);
    }

    String name() {
        return name;
    }

    int size() {
        return entries.size();
    }

    /** The entry for a file name without folders, in its {@linkplain DosName#fold folded} form. */
    @Nullable
    PackEntry entry(String foldedName) {
        return entries.get(foldedName);
    }

    byte[] inflate(PackEntry entry) throws IOException {
        return entry.inflate(new ByteArrayInputStream(bytes, entry.offset(), entry.storedSize()));
    }
}
