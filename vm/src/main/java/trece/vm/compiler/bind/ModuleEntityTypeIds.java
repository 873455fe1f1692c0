package trece.vm.compiler.bind;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.syntax.Identifiers;

/** Gives each entity class of the modules its value of {@code TYPE}. */
public final class ModuleEntityTypeIds {
    /** An entity class's TYPE is this plus a hash of its name, so that it is the same whatever else is loaded. */
    private static final int FIRST_TYPE = 0x4000_0000;

    private static final int EVEN_HASH = 0x3FFF_FFFE;

    private final Map<String, Integer> types = new LinkedHashMap<>();
    private final Map<Integer, String> owners = new HashMap<>();

    static int typeOf(String name) {
        return FIRST_TYPE | ((Identifiers.key(name, false).hashCode() << 1) & EVEN_HASH);
    }

    /** Adds a class. Returns null, or an error message if another class has the same value. */
    public @Nullable String add(String name) {
        types.put(name, typeOf(name));
        String other = owners.putIfAbsent(typeOf(name), name);
        return other == null || other.equals(name)
                ? null
                : "the entity classes " + other + " and " + name + " would have the same TYPE";
    }

    public Map<String, Integer> byName() {
        return types;
    }
}
