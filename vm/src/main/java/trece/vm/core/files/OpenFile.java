package trece.vm.core.files;

import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/**
 * A position in a file. It holds the file's name and not its contents, so all handles on a file see one another's
 * writes. The writes reach the disk together, on {@link #flush}.
 */
public final class OpenFile {
    /** What may be done to an open file. */
    public record Access(boolean reads, boolean writes, boolean appends) {}

    /** Far past any file, and far from overflowing. */
    private static final long MAX_POSITION = 1L << 62;

    private final VirtualDisk disk;
    private final SaveFolder saves;
    private final DosName name;
    private final Access access;
    private long position;

    /** The contents, once read, of a file that is not in the save folder. */
    private @Nullable MemoryNode readOnlyCopy;

    OpenFile(VirtualDisk disk, SaveFolder saves, DosName name, Access access) {
        this.disk = disk;
        this.saves = saves;
        this.name = name;
        this.access = access;
    }

    public String name() {
        return name.toString();
    }

    public Access access() {
        return access;
    }

    public long position() {
        return position;
    }

    public long size() {
        return contents().size();
    }

    /** A position below 0 is ignored. */
    public void seek(long position) {
        if (position >= 0 && position <= MAX_POSITION) {
            this.position = position;
        }
    }

    /** Reads up to {@code count} bytes: fewer at the end of the file, and none if it is not open for reading. */
    public byte[] read(int count) {
        byte[] bytes = contents().read(position, access.reads() ? count : 0);
        position += bytes.length;
        return bytes;
    }

    /** Returns false, having written nothing, if the file is not open for writing or the quota is used up. */
    public boolean write(byte[] bytes) {
        if (!access.writes() || bytes.length == 0) {
            return access.writes();
        }
        MemoryNode file = saves.file(name);
        if (file == null) {
            file = saves.put(name, contents().read());
            readOnlyCopy = null;
        }
        long at = access.appends() ? size() : position;
        if (file == null || !saves.write(file, at, bytes)) {
            return false;
        }
        position = at + bytes.length;
        return true;
    }

    public void flush() {
        MemoryNode file = saves.file(name);
        if (file != null && access.writes()) {
            saves.commit(file);
        }
    }

    private MemoryNode contents() {
        MemoryNode saved = saves.file(name);
        if (saved != null) {
            readOnlyCopy = null;
            return saved;
        }
        if (readOnlyCopy == null) {
            byte[] bytes = disk.read(name);
            readOnlyCopy = new MemoryNode(name, false);
            readOnlyCopy.replace(bytes == null ? new byte[0] : bytes);
        }
        return readOnlyCopy;
    }

    /** For {@link VirtualDisk#reopen}. */
    public void save(StateWriter out) {
        out.putString(name.toString());
        out.putBoolean(access.reads());
        out.putBoolean(access.writes());
        out.putBoolean(access.appends());
        out.putLong(position);
    }

    static OpenFile load(VirtualDisk disk, SaveFolder saves, StateReader in) {
        DosName name = DosName.parse(in.getString());
        OpenFile file = new OpenFile(disk, saves, name, new Access(in.getBoolean(), in.getBoolean(), in.getBoolean()));
        file.seek(in.getLong());
        return file;
    }
}
