package trece.vm.core.state;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A console between two frames, as named sections of bytes that nobody changes.
 *
 * @param frame the number of the last frame before it
 */
public record Snapshot(int frame, Map<String, byte[]> sections) {
    public Snapshot {
        sections = Collections.unmodifiableMap(new LinkedHashMap<>(sections));
    }

    public StateReader section(String name) {
        byte[] bytes = sections.get(name);
        if (bytes == null) {
            throw new StateException("it is damaged: it has no " + name + " section");
        }
        return new StateReader(bytes);
    }
}
