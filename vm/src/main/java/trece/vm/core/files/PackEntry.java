package trece.vm.core.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;
import trece.vm.core.text.Cp850;

/**
 * One file in the directory of a packfile or of an installer's archive, which share this layout.
 *
 * @param offset where its data starts, in bytes
 * @param storedSize the bytes that its data takes
 * @param size the bytes of the file once it is inflated
 */
public record PackEntry(String name, int offset, int storedSize, int size) {
    private static final int NAME_BYTES = 16;
    private static final int BYTES = NAME_BYTES + 3 * Integer.BYTES;
    private static final int MAX_ENTRIES = 20_000;

    /**
     * Reads the number of entries, and then the entries.
     *
     * @param archiveBytes the size of what the offsets count in
     * @throws IOException if the directory is cut short, or an entry's data does not lie within the archive
     */
    public static List<PackEntry> readDirectory(InputStream in, long archiveBytes) throws IOException {
        int count = read(in, Integer.BYTES).getInt();
        if (count < 1 || count > MAX_ENTRIES) {
            throw new IOException("its directory lists " + count + " files, and 1 to " + MAX_ENTRIES + " are allowed");
        }
        ByteBuffer directory = read(in, count * BYTES);
        List<PackEntry> entries = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            byte[] name = new byte[NAME_BYTES];
            directory.get(name);
            PackEntry entry = new PackEntry(
                    Cp850.decode(name).split("\0", -1)[0], directory.getInt(), directory.getInt(), directory.getInt());
            if ((entry.offset | entry.storedSize | entry.size) < 0
                    || (long) entry.offset + entry.storedSize > archiveBytes) {
                throw new IOException("it is cut short: " + entry.name + " lies beyond its end");
            }
            entries.add(entry);
        }
        return entries;
    }

    private static ByteBuffer read(InputStream in, int count) throws IOException {
        byte[] bytes = in.readNBytes(count);
        if (bytes.length < count) {
            throw new IOException("its directory is cut short");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Inflates the file from the zlib stream that {@code data} starts with. */
    public byte[] inflate(InputStream data) throws IOException {
        if (size > HostNode.MAX_FILE_BYTES) {
            throw new IOException("it is larger than the limit of " + (HostNode.MAX_FILE_BYTES >> 20) + " MB");
        }
        try (InputStream in = new InflaterInputStream(data)) {
            byte[] contents = in.readNBytes(size);
            if (contents.length < size || in.read() >= 0) {
                throw new IOException("it is not of the size that the directory states");
            }
            return contents;
        }
    }
}
