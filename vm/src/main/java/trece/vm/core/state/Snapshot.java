package trece.vm.core.state;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The state of a console between two frames, as named sections. The byte arrays must not be modified.
 *
 * @param frame the number of the last frame that had run
 */
public record Snapshot(int frame, Map<String, byte[]> sections) {
    public Snapshot {
        sections = Collections.unmodifiableMap(new LinkedHashMap<>(sections));
    }

    public StateReader section(String name) {
        return section(name, Stateful.FIRST_VERSION);
    }

    StateReader section(String name, int version) {
        byte[] bytes = sections.get(name);
        if (bytes == null) {
            throw new StateException("it is damaged: it has no " + name + " section");
        }
        return new StateReader(bytes, version);
    }
}
