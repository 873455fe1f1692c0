package trece.vm.core.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.host.Folders;

/**
 * The host's folders behind a cartridge's save folder.
 *
 * @param own the one that is written to; null if saves are kept in memory only
 * @param siblings those of other programs, which are only read
 */
record SaveRoots(@Nullable HostNode own, List<HostNode> siblings) {
    static SaveRoots of(Folders folders) {
        List<HostNode> siblings = new ArrayList<>();
        for (Path folder : folders.siblingSaves()) {
            siblings.add(HostNode.folder(folder, List.of()));
        }
        return new SaveRoots(folders.saves() == null ? null : HostNode.folder(folders.saves(), List.of()), siblings);
    }

    /** In the order in which they are searched. */
    List<HostNode> all() {
        List<HostNode> all = new ArrayList<>(siblings);
        if (own != null) {
            all.add(0, own);
        }
        return all;
    }
}
