package trece.vm.core.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.host.Folders;
import trece.vm.host.Host;

/** The files that a cartridge can reach, under DIV's names: its save folder, overlaid on its own read-only folders. */
public final class VirtualDisk implements Stateful {
    /** The most that the files in a save folder may grow to. */
    public static final int QUOTA_BYTES = SaveFolder.MAX_BYTES;

    /** What a listing tells of a file or folder; the size is in bytes. */
    public record Entry(DosName name, boolean isFolder, long size) {}

    private final SearchPath searchPath;
    private final Host host;
    private final OnceOnlyWarnings warnings;
    private final SaveFolder saves;
    private final PackedAssets packed;

    public VirtualDisk(Folders folders, PackFile packFile, Host host) {
        this.host = host;
        searchPath = new SearchPath(folders);
        warnings = new OnceOnlyWarnings(host);
        saves = new SaveFolder(searchPath.saves(), host, warnings);
        packed = new PackedAssets(packFile, saves.folders());
    }

    public PackedAssets packed() {
        return packed;
    }

    /** Searches with all four forms of the name and reads the file whole; null if there is none. */
    public byte @Nullable [] load(String name) {
        return read(search(name));
    }

    /** As {@link #load(String)}, but raises {@code missing} if there is no file. Returns null if that is ignored. */
    public byte @Nullable [] load(String name, FaultHandler faults, DivError missing) {
        byte[] file = load(name);
        if (file == null) {
            faults.raise(missing, explainMissing(name));
        }
        return file;
    }

    /**
     * Loads a palette, a graphic, a font, a sound, a song or a 3D map. Only these may be in the packfile, which is tried
     * first. Returns null after an error that is ignored.
     */
    public byte @Nullable [] loadAsset(String name, FaultHandler faults, DivError missing) {
        PackEntry entry = packed.entry(name);
        if (entry == null) {
            return load(name, faults, missing);
        } else if (entry.size() == 0) {
            faults.raise(DivError.DAMAGED_PACKED_FILE, packed.describe(entry) + " is empty");
            return null;
        }
        try {
            return packed.inflate(entry);
        } catch (IOException e) {
            faults.raise(DivError.NO_MEMORY, packed.describe(entry) + " cannot be unpacked: " + e.getMessage());
            return null;
        }
    }

    /** The file that {@link #loadAsset} would give, or null where that would raise an error. */
    public byte @Nullable [] findAsset(String name) {
        PackEntry entry = packed.entry(name);
        try {
            return entry == null ? load(name) : packed.inflate(entry);
        } catch (IOException damaged) {
            return null;
        }
    }

    /** Reads the file of the name as given; null if there is none. */
    public byte @Nullable [] read(DosName name) {
        return read(search(name.toString(), List.of(name)));
    }

    /** For an error message: the name, where it was looked for, and a near match. */
    public String explainMissing(String name) {
        return search(name) == null ? searchPath.explainMissing(name) : name + " is there, but cannot be read";
    }

    /**
     * Replaces a file in the save folder, atomically. Returns false if the name cannot be a file's or the quota is used
     * up. If the host's disk fails, the player is warned and the file lasts for this run.
     */
    public boolean store(String name, byte[] contents) {
        MemoryNode file = saves.put(DosName.parse(name), contents.clone());
        if (file != null) {
            saves.commit(file);
        }
        return file != null;
    }

    /** Opens a file as C's {@code fopen} does: by the mode's first letter, and both ways if it has a {@code +}. */
    public @Nullable OpenFile open(String name, String mode) {
        boolean both = mode.contains("+");
        if (mode.startsWith("r")) {
            return open(name, both);
        }
        return mode.startsWith("w") || mode.startsWith("a") ? create(name, both, mode.startsWith("a")) : null;
    }

    /** Searches for a file and opens it; it is copied to the save folder when it is first changed. */
    public @Nullable OpenFile open(String name, boolean writes) {
        VfsNode.Found found = search(name);
        if (found == null || found.file().size() > HostNode.MAX_FILE_BYTES) {
            return null;
        }
        DosName exact = found.file() instanceof MemoryNode saved ? saved.path() : found.name();
        return new OpenFile(this, saves, exact, new OpenFile.Access(true, writes, false));
    }

    /** Opens the file of the name as given for writing: at its end to append, else emptied. */
    public @Nullable OpenFile create(String name, boolean reads, boolean appends) {
        DosName parsed = DosName.parse(name);
        if (!appends || saves.file(parsed) == null) {
            byte[] old = appends ? read(parsed) : null;
            if (saves.put(parsed, old == null ? new byte[0] : old) == null) {
                return null;
            }
        }
        OpenFile file = new OpenFile(this, saves, parsed, new OpenFile.Access(reads, true, appends));
        file.seek(file.size());
        return file;
    }

    /** Opens a file again, as {@link OpenFile#save} left it. */
    public OpenFile reopen(StateReader in) {
        return OpenFile.load(this, saves, in);
    }

    /** The file or folder of the name as given. */
    public @Nullable Entry entry(String name) {
        DosName parsed = DosName.parse(name);
        for (VfsNode folder : folders()) {
            VfsNode node = folder.find(parsed);
            if (node != null && !parsed.parts().isEmpty()) {
                return new Entry(parsed, node.isFolder(), node.size());
            }
        }
        return null;
    }

    /** The files and folders that match a mask. An entry hides those of the same name in later folders. */
    public List<Entry> list(String mask) {
        return list(folders(), DosName.parse(mask));
    }

    /** Whether the save folder has a file of the name as given. */
    public boolean isSaved(String name) {
        return VfsNode.search(saves.folders(), List.of(DosName.parse(name))) != null;
    }

    public void makeFolder(String name) {
        saves.makeFolder(DosName.parse(name));
    }

    /** Deletes the matching files and empty folders from the save folder. */
    public void remove(String mask) {
        for (Entry entry : list(saves.folders(), DosName.parse(mask))) {
            saves.remove(entry.name());
        }
    }

    /** At the end of a run, flushes the files that the cartridge never closed, as DOS did. */
    public void close() {
        saves.commitAll();
    }

    private static List<Entry> list(List<VfsNode> folders, DosName name) {
        Glob mask = new Glob(name.last());
        Map<String, Entry> entries = new TreeMap<>();
        for (VfsNode folder : folders) {
            VfsNode parent = folder.find(name.parent());
            for (VfsNode node : parent == null ? List.<VfsNode>of() : matches(parent, name.last(), mask)) {
                DosName path = node instanceof MemoryNode saved
                        ? saved.path()
                        : name.parent().child(node.name());
                entries.putIfAbsent(DosName.fold(node.name()), new Entry(path, node.isFolder(), node.size()));
            }
        }
        return List.copyOf(entries.values());
    }

    private static List<VfsNode> matches(VfsNode parent, String part, Glob mask) {
        if (mask.isLiteral()) {
            VfsNode only = parent.find(new DosName(List.of(part)));
            return only == null ? List.of() : List.of(only);
        }
        List<VfsNode> matches = new ArrayList<>();
        for (VfsNode child : parent.children()) {
            if (mask.matches(child.name())) {
                matches.add(child);
            }
        }
        return matches;
    }

    private VfsNode.@Nullable Found search(String name) {
        return search(name, DosName.parse(name).searchForms());
    }

    private VfsNode.@Nullable Found search(String name, List<DosName> forms) {
        VfsNode.Found found = VfsNode.search(folders(), forms);
        if (found == null) {
            host.fileNotFound(name);
        } else if (found.file() instanceof HostNode file && !file.isInSaveFolder()) {
            host.fileFound(file.path());
        }
        return found;
    }

    private byte @Nullable [] read(VfsNode.@Nullable Found found) {
        if (found == null) {
            return null;
        }
        try {
            return found.file().read();
        } catch (IOException e) {
            warnings.warn("cannot read " + found.name() + ": " + AtomicFile.cause(e));
            return null;
        }
    }

    private List<VfsNode> folders() {
        List<VfsNode> folders = new ArrayList<>(saves.folders());
        folders.addAll(searchPath.cartridge());
        return folders;
    }

    @Override
    public void save(StateWriter out) {
        saves.save(out);
    }

    @Override
    public void load(StateReader in) {
        saves.load(in);
    }
}
