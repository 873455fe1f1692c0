package trece.vm.core.files;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import trece.vm.core.text.EditDistance;

/** Formats the message for a missing file: where it was looked for, and the closest existing name. */
public final class MissingFileMessage {
    private static final String AFTER_NAME = "\n  looked for ";
    /** Enough for a whole DIV installation, yet quick if a program lies in someone's home folder. */
    private static final int MAX_ENTRIES_VISITED = 5000;

    private static final int MAX_NAME_SHOWN = 120;

    /** A name is near if it has at most this many letters wrong, missing or extra. */
    private static final int MAX_EDIT_DISTANCE = 2;

    private final @Nullable HostNode saves;
    private final List<HostNode> cartridge;

    /** Gathered once, since a program that ignores the error may probe for many files. */
    private @Nullable List<HostNode> candidates;

    MissingFileMessage(@Nullable HostNode saves, List<HostNode> cartridge) {
        this.saves = saves;
        this.cartridge = cartridge;
    }

    /** The file's name, if a runtime error's message is "MEANING: " followed by one of these. */
    public static Optional<String> nameIn(String faultMessage) {
        int start = faultMessage.indexOf(": ");
        int end = faultMessage.indexOf(AFTER_NAME);
        return start >= 0 && end > start ? Optional.of(faultMessage.substring(start + 2, end)) : Optional.empty();
    }

    String explain(String name) {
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
        if (saves != null) {
            folders.add(saves.path() + " (saves)");
        }
        for (HostNode folder : cartridge) {
            folders.add(folder.path().toAbsolutePath().normalize().toString());
        }
        HostNode near = nearest(wanted);
        return name
                + AFTER_NAME + String.join(", ", forms)
                + "\n  in " + String.join(", ", folders)
                + (near == null ? "" : "\n  a near match is " + near.path().normalize());
    }

    private @Nullable HostNode nearest(DosName wanted) {
        if (candidates == null) {
            candidates = gather();
        }
        HostNode nearest = null;
        int least = MAX_EDIT_DISTANCE + 1;
        for (HostNode file : candidates) {
            int distance = distance(wanted, new DosName(List.of(file.name())));
            if (distance < least) {
                least = distance;
                nearest = file;
            }
        }
        return nearest;
    }

    /** The files under the cartridge's folders, the shallowest first, leaving out such folders as {@code .git}. */
    private List<HostNode> gather() {
        List<HostNode> files = new ArrayList<>();
        Queue<HostNode> folders = new ArrayDeque<>(cartridge);
        for (int visited = 0; visited < MAX_ENTRIES_VISITED && !folders.isEmpty(); ) {
            for (HostNode child : folders.remove().children()) {
                visited++;
                if (!child.isFolder()) {
                    files.add(child);
                } else if (!child.name().startsWith(".")) {
                    folders.add(child);
                }
            }
        }
        return files;
    }

    private static int distance(DosName wanted, DosName found) {
        String a = DosName.fold(wanted.last());
        String b = DosName.fold(found.last());
        if (DosName.truncate(a).equals(DosName.truncate(b))) {
            return a.equals(b) ? 0 : 1;
        }
        int edits = EditDistance.distance(a, b);
        return wanted.stem().equalsIgnoreCase(found.stem()) ? Math.min(edits, MAX_EDIT_DISTANCE) : edits;
    }
}
