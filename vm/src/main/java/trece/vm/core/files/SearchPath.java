package trece.vm.core.files;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.vm.host.Folders;

/** The host's folders of a cartridge, in the order in which they are searched. It needs no running console. */
public final class SearchPath {
    private final SaveRoots saves;
    private final List<HostNode> cartridge = new ArrayList<>();
    private final MissingFileMessage missingFile;

    public SearchPath(Folders folders) {
        List<Path> paths = new ArrayList<>();
        paths.add(folders.program());
        Path divFolder = divFolder(folders.program());
        if (divFolder != null) {
            paths.add(divFolder);
        }
        paths.addAll(folders.roots());

        List<Path> bounds = new ArrayList<>();
        for (Path path : paths) {
            Path real = realPath(path);
            if (!bounds.contains(real)) {
                bounds.add(real);
                cartridge.add(HostNode.folder(path, bounds));
            }
        }
        saves = SaveRoots.of(folders);
        missingFile = new MissingFileMessage(saves.own(), cartridge);
    }

    /** Searches for a file with all four forms of its name. */
    public @Nullable Path find(String name) {
        VfsNode.Found found = VfsNode.search(all(), DosName.parse(name).searchForms());
        return found != null && found.file() instanceof HostNode file ? file.path() : null;
    }

    /** Searches the cartridge's folders, but not the save folder, for a folder of exactly this name, in any case. */
    public @Nullable Path findFolder(String name) {
        DosName parsed = DosName.parse(name);
        for (HostNode root : parsed.parts().isEmpty() ? List.<HostNode>of() : cartridge) {
            if (root.find(parsed) instanceof HostNode found && found.isFolder()) {
                return found.path();
            }
        }
        return null;
    }

    /**
     * The files in a folder of the program's own, such as {@code "dll"} in any case or {@code ""} for the program's
     * folder itself, in order of name.
     */
    public List<Path> list(String folder) {
        Map<String, Path> files = new TreeMap<>();
        if (cartridge.get(0).find(DosName.parse(folder)) instanceof HostNode found) {
            for (HostNode child : found.children()) {
                if (!child.isFolder()) {
                    files.putIfAbsent(DosName.fold(child.name()), child.path());
                }
            }
        }
        return List.copyOf(files.values());
    }

    /** For an error message: the name, where it was looked for, and a near match. */
    public String explainMissing(String name) {
        return missingFile.explain(name);
    }

    SaveRoots saves() {
        return saves;
    }

    List<HostNode> cartridge() {
        return cartridge;
    }

    private List<HostNode> all() {
        List<HostNode> all = new ArrayList<>(cartridge);
        all.addAll(0, saves.all());
        return all;
    }

    /** DIV kept programs under its PRG folder and their data in folders beside it. */
    private static @Nullable Path divFolder(Path program) {
        for (Path folder = program.toAbsolutePath().normalize(); folder != null; folder = folder.getParent()) {
            if (String.valueOf(folder.getFileName()).equalsIgnoreCase("PRG")) {
                return folder.getParent();
            }
        }
        return null;
    }

    private static Path realPath(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException absent) {
            return folder.toAbsolutePath().normalize();
        }
    }
}
