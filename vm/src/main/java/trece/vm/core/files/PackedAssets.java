package trece.vm.core.files;

import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * One console's view of its program's {@link PackFile}. When a game saves a file, DIV rewrites the packfile without
 * that name, so that the new file is loaded from then on. Here the name is remembered as removed instead.
 */
public final class PackedAssets implements Stateful {
    private final PackFile pack;
    private final Set<String> removed = new TreeSet<>();

    /** The files that earlier runs saved count as removed. */
    PackedAssets(PackFile pack, Iterable<? extends VfsNode> saveFolders) {
        this.pack = pack;
        if (pack.size() > 0) {
            removeAll(saveFolders);
        }
    }

    private void removeAll(Iterable<? extends VfsNode> nodes) {
        for (VfsNode node : nodes) {
            if (node.isFolder()) {
                removeAll(node.children());
            } else {
                remove(node.name());
            }
        }
    }

    /** Hides the packed file of this name, in whatever folder the name lies. */
    public void remove(String name) {
        if (entry(name) != null) {
            removed.add(keyOf(name));
        }
    }

    @Nullable
    PackEntry entry(String name) {
        return pack.size() == 0 || removed.contains(keyOf(name)) ? null : pack.entry(keyOf(name));
    }

    byte[] inflate(PackEntry entry) throws IOException {
        return pack.inflate(entry);
    }

    /** For an error message. */
    String describe(PackEntry entry) {
        return entry.name() + " in " + pack.name();
    }

    private static String keyOf(String name) {
        return DosName.fold(DosName.parse(name).last());
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(removed.size());
        for (String name : removed) {
            out.putString(name);
        }
    }

    @Override
    public void load(StateReader in) {
        removed.clear();
        for (int count = in.getInt(0, pack.size()); count > 0; count--) {
            removed.add(in.getString());
        }
    }
}
