package trece.vm.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Words the failure of a search so that a player can mend it. */
final class MissingFile {
    /** Enough for a whole DIV installation, yet quick if a program lies in someone's home folder. */
    private static final int MAX_ENTRIES_VISITED = 5000;

    private static final int MAX_NAME_SHOWN = 120;

    /** A name is near if it has at most this many letters wrong, missing or extra. */
    private static final int MAX_SLIPS = 2;

    private MissingFile() {}

    static String explain(String name, HostNode saves, List<HostNode> cartridge) {
        if (name.length() > MAX_NAME_SHOWN) {
            return name.substring(0, MAX_NAME_SHOWN) + "...";
        }
        DosName wanted = DosName.parse(name);
        if (wanted.parts().isEmpty()) {
            return "\"" + name + "\" names no file";
        }
        List<String> forms = new ArrayList<>();
        for (DosName form : wanted.searchForms()) {
            forms.add(form.toString());
        }
        List<String> folders = new ArrayList<>();
        folders.add(saves.path() + " (saves)");
        for (HostNode folder : cartridge) {
            folders.add(folder.path().toAbsolutePath().normalize().toString());
        }
        HostNode near = nearest(wanted, cartridge);
        return name
                + "\n  looked for " + String.join(", ", forms)
                + "\n  in " + String.join(", ", folders)
                + (near == null ? "" : "\n  a near match is " + near.path().normalize());
    }

    private static @Nullable HostNode nearest(DosName wanted, List<HostNode> folders) {
        HostNode nearest = null;
        int least = MAX_SLIPS + 1;
        Queue<HostNode> queue = new ArrayDeque<>(folders);
        for (int visited = 0; visited < MAX_ENTRIES_VISITED && least > 0 && !queue.isEmpty(); visited++) {
            HostNode node = queue.remove();
            if (node.isFolder()) {
                queue.addAll(node.name().startsWith(".") && !folders.contains(node) ? List.of() : node.children());
                continue;
            }
            int distance = distance(wanted, new DosName(List.of(node.name())));
            if (distance < least) {
                least = distance;
                nearest = node;
            }
        }
        return nearest;
    }

    private static int distance(DosName wanted, DosName found) {
        String a = DosName.fold(wanted.last());
        String b = DosName.fold(found.last());
        if (DosName.cut(a).equals(DosName.cut(b))) {
            return a.equals(b) ? 0 : 1;
        }
        int slips = Spelling.distance(a, b);
        return wanted.stem().equalsIgnoreCase(found.stem()) ? Math.min(slips, MAX_SLIPS) : slips;
    }
}
