package trece.vm.core.files;

import java.util.HashSet;
import java.util.Set;
import trece.vm.host.Host;

/** Passes each distinct warning to the host once, since a cartridge may retry a failed operation in every frame. */
final class OnceOnlyWarnings {
    private static final int MAX_WARNINGS = 20;

    private final Host host;
    private final Set<String> given = new HashSet<>();

    OnceOnlyWarnings(Host host) {
        this.host = host;
    }

    void warn(String message) {
        if (given.size() < MAX_WARNINGS && given.add(message)) {
            host.warn(message);
        }
    }
}
