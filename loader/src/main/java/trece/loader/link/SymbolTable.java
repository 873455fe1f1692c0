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

/** Every name that a module can import: the engine's come first, then the modules' exports, then the cartridge's. */
public final class SymbolTable {
    /** Symbols that are made when they are first asked for. */
    public interface Source {
        @Nullable
        LinkSymbol find(String name);

        Collection<String> names();
    }

    private static final int MAX_MISSPELLING = 2;

    private final Source engine;
    private final Source cartridge;
    private final Map<String, LinkSymbol> exports = new TreeMap<>();
    private final Map<String, String> exporters = new HashMap<>();

    public SymbolTable(Source engine, Source cartridge) {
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

    /** Reserves a name of some kind for one module. */
    public void claim(String module, String kind, String name) throws ModuleException {
        String first = exporters.putIfAbsent(kind + " " + name, module);
        if (first != null) {
            String whom = first.equals(module) ? " twice" : ", and so does module " + first;
            throw new ModuleException("module " + module + " exports the " + kind + " " + name + whom);
        }
    }

    /** The known name that is nearest to a misspelt one, if any is near. */
    @Nullable
    String nearest(String name) {
        return Stream.of(engine.names(), exports.keySet(), cartridge.names())
                .flatMap(Collection::stream)
                .filter(known -> EditDistance.distance(known, name) <= Math.min(MAX_MISSPELLING, name.length() / 3))
                .min(Comparator.<String>comparingInt(known -> EditDistance.distance(known, name))
                        .thenComparing(Comparator.naturalOrder()))
                .orElse(null);
    }
}
