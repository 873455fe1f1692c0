package trece.vm.core.files;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A file or folder in memory. */
final class MemoryNode implements VfsNode {
    private final DosName path;
    private final boolean folder;
    private final Map<String, MemoryNode> children = new TreeMap<>();

    /** All zeros past the size. */
    private byte[] bytes = new byte[0];

    private int size;

    MemoryNode(DosName path, boolean folder) {
        this.path = path;
        this.folder = folder;
    }

    /** Its path within the save folder, with each part in the case that it was created with. */
    DosName path() {
        return path;
    }

    @Override
    public String name() {
        return path.last();
    }

    @Override
    public boolean isFolder() {
        return folder;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public byte[] read() {
        return Arrays.copyOf(bytes, size);
    }

    /** Up to {@code count} bytes: fewer if the file ends first. */
    byte[] read(long position, int count) {
        return position >= size
                ? new byte[0]
                : Arrays.copyOfRange(bytes, (int) position, (int) Math.min(position + count, size));
    }

    /** Takes ownership of the array. */
    void replace(byte[] contents) {
        bytes = contents;
        size = contents.length;
    }

    void write(int position, byte[] data) {
        int end = position + data.length;
        if (end > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(end, bytes.length + bytes.length / 2));
        }
        System.arraycopy(data, 0, bytes, position, data.length);
        size = Math.max(size, end);
    }

    @Override
    public List<MemoryNode> children() {
        return List.copyOf(children.values());
    }

    @Override
    public @Nullable MemoryNode child(String part) {
        return children.get(DosName.fold(part));
    }

    MemoryNode add(String part, boolean asFolder) {
        MemoryNode child = new MemoryNode(path.child(part), asFolder);
        children.put(DosName.fold(part), child);
        return child;
    }

    void remove(String part) {
        children.remove(DosName.fold(part));
    }
}
