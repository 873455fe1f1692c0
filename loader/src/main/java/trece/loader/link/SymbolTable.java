package trece.loader.link;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleException;
import trece.vm.core.text.EditDistance;

/** Every name that a module can import. A lookup searches the engine, then the modules' exports, then the cartridge. */
public final class SymbolTable {
    /** A set of symbols that are created on their first lookup. */
    public interface Scope {
        @Nullable
        LinkSymbol find(String name);

        Collection<String> names();
    }

    private static final int MAX_EDIT_DISTANCE = 2;

    private final Scope engine;
    private final Scope cartridge;
    private final Map<String, LinkSymbol> exports = new TreeMap<>();
    private final Map<String, String> exporters = new HashMap<>();

    public SymbolTable(Scope engine, Scope cartridge) {
        this.engine = engine;
        this.cartridge = cartridge;
    }

    public @Nullable LinkSymbol find(String name) {
        LinkSymbol symbol = engine.find(name);
        if (symbol == null) {
            symbol = exports.get(name);
        }
        return symbol != null ? symbol : cartridge.find(name);
    }

    public void export(String module, String name, LinkSymbol symbol) throws ModuleException {
        if (engine.find(name) != null) {
            throw new ModuleException("module " + module + " exports " + name
                    + ", which is one of the engine's symbols; choose another name");
        }
        claim(module, "symbol", name);
        exports.put(name, symbol);
    }

    /** Reserves a name for one module, or throws if it is taken. Each {@code kind} is a namespace of its own. */
    public void claim(String module, String kind, String name) throws ModuleException {
        String first = exporters.putIfAbsent(kind + " " + name, module);
        if (first != null) {
            String conflict = first.equals(module) ? " twice" : ", and so does module " + first;
            throw new ModuleException("module " + module + " exports the " + kind + " " + name + conflict);
        }
    }

    /** The known name with the least edit distance to an unknown one, or null if none is close. */
    @Nullable
    String nearest(String name) {
        return Stream.of(engine.names(), exports.keySet(), cartridge.names())
                .flatMap(Collection::stream)
                .filter(known -> EditDistance.distance(known, name) <= Math.min(MAX_EDIT_DISTANCE, name.length() / 3))
                .min(Comparator.<String>comparingInt(known -> EditDistance.distance(known, name))
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(null);
    }
}
