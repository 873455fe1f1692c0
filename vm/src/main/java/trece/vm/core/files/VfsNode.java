package trece.vm.core.files;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A file or a folder that a cartridge can reach. */
interface VfsNode {
    String name();

    boolean isFolder();

    /** In bytes; 0 for a folder. */
    long size();

    /** A copy of a file's contents. */
    byte[] read() throws IOException;

    /** What a folder holds, in order of name; nothing for a file. */
    List<? extends VfsNode> children();

    /** The child of this name, in any case. */
    @Nullable
    VfsNode child(String part);

    /** Walks down by a name, in which a part longer than 8.3 also matches its cut form. */
    default @Nullable VfsNode find(DosName name) {
        VfsNode node = this;
        for (String part : name.parts()) {
            VfsNode next = node.child(part);
            if (next == null && !DosName.truncate(part).equals(part)) {
                next = node.child(DosName.truncate(part));
            }
            if (next == null) {
                return null;
            }
            node = next;
        }
        return node;
    }

    /** The first file that DIV's search comes to: each form of the name in turn, in each of the folders in turn. */
    static @Nullable Found search(List<? extends VfsNode> folders, List<DosName> forms) {
        for (DosName form : forms) {
            for (VfsNode folder : folders) {
                VfsNode file = folder.find(form);
                if (file != null && !file.isFolder()) {
                    return new Found(form, file);
                }
            }
        }
        return null;
    }

    /** A file, and the form of its name that led to it. */
    record Found(DosName name, VfsNode file) {}
}
