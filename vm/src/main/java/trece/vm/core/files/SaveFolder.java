package trece.vm.core.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.host.Host;

/**
 * The save folder as the cartridge sees it: a copy in memory, whose changes are passed on to the disk. A state holds
 * the whole copy, so it continues identically on any machine, and loading one changes nothing on the disk. A cartridge
 * cannot tell whether the host's disk is full.
 */
final class SaveFolder implements Stateful {
    static final int MAX_BYTES = 32 << 20;
    static final int MAX_ENTRIES = 4096;

    /** A limit of the state format: a larger folder probably holds more than saves, so it is not copied into every state. */
    private static final int MAX_BYTES_COPIED = 8 << 20;

    private final List<HostNode> onDisk;

    /** Null if saves are kept in memory only. */
    private final @Nullable SaveWriter writer;

    private final OnceOnlyWarnings warnings;
    private final Host host;

    /** Files that have changed since they last went to the disk. */
    private final Set<MemoryNode> dirty = new LinkedHashSet<>();

    private MemoryNode root = emptyRoot();
    private long bytes;
    private int entries;

    /** If false, the copy holds only what this run has written, and other files are read from the disk. */
    private boolean fullyLoaded;

    SaveFolder(SaveRoots roots, Host host, OnceOnlyWarnings warnings) {
        this.host = host;
        this.warnings = warnings;
        onDisk = roots.all();
        writer = roots.own() == null ? null : new SaveWriter(roots.own(), warnings);
        fullyLoaded = true;
        for (HostNode folder : onDisk) {
            fullyLoaded = fullyLoaded && copy(folder, root);
        }
        if (!fullyLoaded) {
            clear();
        }
    }

    /** Where to look for a name, in order. */
    List<VfsNode> folders() {
        List<VfsNode> folders = new ArrayList<>(List.of(root));
        if (!fullyLoaded) {
            folders.addAll(onDisk);
        }
        return folders;
    }

    /** The file of exactly this name, ignoring case. */
    @Nullable
    MemoryNode file(DosName name) {
        MemoryNode node = node(name);
        return node == null || node.isFolder() ? null : node;
    }

    /** Gives a file new contents, in memory until it is committed; null if that is refused. */
    @Nullable
    MemoryNode put(DosName name, byte[] contents) {
        MemoryNode old = file(name);
        long growth = contents.length - (old == null ? 0 : old.size());
        MemoryNode file = hasRoom(name, growth) ? make(name, false) : null;
        if (file != null) {
            file.replace(contents);
            bytes += growth;
            dirty.add(file);
        }
        return file;
    }

    /** Changes part of a file, in memory until it is committed. */
    boolean write(MemoryNode file, long position, byte[] data) {
        long growth = Math.max(0, position + data.length - file.size());
        if (!hasRoom(file.path(), growth)) {
            return false;
        }
        file.write((int) position, data);
        bytes += growth;
        dirty.add(file);
        return true;
    }

    void commit(MemoryNode file) {
        byte[] contents = file.read();
        if (dirty.remove(file)) {
            host.fileWritten(file.path().toString(), contents);
        }
        if (writer != null) {
            writer.write(file.path(), contents);
        }
    }

    void commitAll() {
        for (MemoryNode file : List.copyOf(dirty)) {
            commit(file);
        }
        if (writer != null) {
            writer.retryFailedWrites();
        }
    }

    void makeFolder(DosName name) {
        MemoryNode folder = make(name, true);
        if (folder != null && writer != null) {
            writer.makeFolder(folder.path());
        }
    }

    /** Removes a file or an empty folder. */
    void remove(DosName name) {
        MemoryNode parent = node(name.parent());
        MemoryNode node = node(name);
        if (parent != null && node != null) {
            if (!node.children().isEmpty()) {
                return;
            }
            parent.remove(name.last());
            dirty.remove(node);
            bytes -= node.size();
            entries--;
            host.fileRemoved(node.path().toString());
        }
        if (writer != null) {
            writer.delete(name);
        }
    }

    private @Nullable MemoryNode node(DosName name) {
        MemoryNode node = root;
        for (String part : name.parts()) {
            node = node == null ? null : node.child(part);
        }
        return node;
    }

    private @Nullable MemoryNode make(DosName name, boolean asFolder) {
        if (!name.isWritable()) {
            return null;
        }
        MemoryNode node = root;
        int left = name.parts().size();
        for (String part : name.parts()) {
            boolean folder = --left > 0 || asFolder;
            MemoryNode next = node.child(part);
            if (next == null && entries + left >= MAX_ENTRIES) {
                refuse(name, MAX_ENTRIES + " files and folders");
                return null;
            }
            node = next == null ? add(node, part, folder) : next;
            if (node.isFolder() != folder) {
                return null;
            }
        }
        return node;
    }

    private MemoryNode add(MemoryNode parent, String part, boolean asFolder) {
        entries++;
        return parent.add(part, asFolder);
    }

    private boolean hasRoom(DosName name, long growth) {
        if (bytes + growth > MAX_BYTES) {
            refuse(name, (MAX_BYTES >> 20) + " MB");
        }
        return bytes + growth <= MAX_BYTES;
    }

    private void refuse(DosName name, String quota) {
        warnings.warn("cannot write " + name + ": a cartridge may save at most " + quota);
    }

    /** Adds the files that the copy does not have yet. Returns false once the folder proves too large. */
    private boolean copy(HostNode from, MemoryNode to) {
        Drafts.deleteAbandoned(from.path());
        for (HostNode child : from.children()) {
            if (entries == MAX_ENTRIES || bytes + child.size() > MAX_BYTES_COPIED) {
                return false;
            }
            if (child.isFolder()) {
                MemoryNode existing = to.child(child.name());
                MemoryNode folder = existing != null ? existing : add(to, child.name(), true);
                if (folder.isFolder() && !copy(child, folder)) {
                    return false;
                }
            } else if (to.child(child.name()) == null) {
                copyFile(child, to);
            }
        }
        return true;
    }

    private void copyFile(HostNode file, MemoryNode to) {
        try {
            byte[] contents = BusyFileRetry.run(file::read);
            add(to, file.name(), false).replace(contents);
            bytes += contents.length;
        } catch (IOException e) {
            warnings.warn("cannot read " + file.path() + ": " + AtomicFile.cause(e));
            backUpBeforeOverwriting();
        }
    }

    private void backUpBeforeOverwriting() {
        if (writer != null) {
            writer.backUpBeforeOverwriting();
        }
    }

    private void clear() {
        root = emptyRoot();
        dirty.clear();
        bytes = 0;
        entries = 0;
    }

    private static MemoryNode emptyRoot() {
        return new MemoryNode(new DosName(List.of()), true);
    }

    /** Each entry names its folder by that folder's place in the list, the root being 0. */
    @Override
    public void save(StateWriter out) {
        out.putBoolean(fullyLoaded);
        out.putInt(entries);
        List<MemoryNode> listed = new ArrayList<>(List.of(root));
        for (int parent = 0; parent < listed.size(); parent++) {
            for (MemoryNode child : listed.get(parent).children()) {
                listed.add(child);
                out.putInt(parent);
                out.putString(child.name());
                out.putBoolean(child.isFolder());
                out.putBytes(child.read());
            }
        }
    }

    @Override
    public void load(StateReader in) {
        clear();
        backUpBeforeOverwriting();
        fullyLoaded = in.getBoolean();
        List<MemoryNode> listed = new ArrayList<>(List.of(root));
        for (int count = in.getInt(0, MAX_ENTRIES); count > 0; count--) {
            MemoryNode parent = listed.get(in.getInt(0, listed.size() - 1));
            String part = in.getString();
            if (!parent.isFolder() || parent.child(part) != null) {
                throw new StateException("it is damaged: its save folder is not a tree");
            }
            MemoryNode child = add(parent, part, in.getBoolean());
            child.replace(in.getBytes());
            bytes += child.size();
            listed.add(child);
        }
    }
}
