package trece.loader.link;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trece.loader.image.Export;
import trece.loader.image.Import;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleException;

/** A stable topological sort: modules keep their order, except that each comes after those that it imports from. */
public final class LoadOrder {
    private final List<LoadableModule> modules;
    private final Map<String, LoadableModule> ordered = new LinkedHashMap<>();

    /**
     * The path of the depth-first search: each module on it, with a description of the import that is being followed.
     */
    private final Map<String, String> path = new LinkedHashMap<>();

    private LoadOrder(List<LoadableModule> modules) {
        this.modules = modules;
    }

    public static List<LoadableModule> of(List<LoadableModule> modules) throws ModuleException {
        LoadOrder order = new LoadOrder(modules);
        for (LoadableModule module : modules) {
            order.visit(module);
        }
        return List.copyOf(order.ordered.values());
    }

    private void visit(LoadableModule module) throws ModuleException {
        if (ordered.containsKey(module.name())) {
            return;
        }
        if (path.containsKey(module.name())) {
            String cycle = path.entrySet().stream()
                    .dropWhile(link -> !link.getKey().equals(module.name()))
                    .map(Map.Entry::getValue)
                    .collect(Collectors.joining(", and "));
            throw new ModuleException("modules import from one another in a cycle: " + cycle);
        }
        for (Import symbol : module.image().imports()) {
            LoadableModule exporter = exporterOf(symbol.name());
            if (exporter != null && !exporter.name().equals(module.name())) {
                path.put(module.name(), module.name() + " imports " + symbol.name() + " from " + exporter.name());
                visit(exporter);
            }
        }
        path.remove(module.name());
        ordered.put(module.name(), module);
    }

    private @Nullable LoadableModule exporterOf(String name) {
        for (LoadableModule module : modules) {
            for (Export export : module.image().exports()) {
                if (export.name().equals(name)
                        && (export.kind() == Export.Kind.FN || export.kind() == Export.Kind.VAR)) {
                    return module;
                }
            }
        }
        return null;
    }
}
