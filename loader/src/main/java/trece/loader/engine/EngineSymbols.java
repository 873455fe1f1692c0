package trece.loader.engine;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trece.div.DivExport;
import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;
import trece.loader.link.SymbolTable;
import trece.vm.Machine;

/** The symbols of the {@link Engine}, and DIV.H's three aliases of built-ins. No module may export these names. */
public final class EngineSymbols implements SymbolTable.Scope {
    private static final Map<String, String> BUILTIN_ALIASES =
            Map.of("div_rand", "rand", "div_malloc", "malloc", "div_free", "free");

    private final Map<String, Supplier<LinkSymbol>> factories = new TreeMap<>();
    private final Map<String, LinkSymbol> cache = new TreeMap<>();
    private boolean exposesMemory;

    public EngineSymbols(Engine engine, Machine machine) {
        for (Field field : Engine.class.getDeclaredFields()) {
            declare(field.getAnnotation(DivExport.class), field.getName(), () -> MethodHandleCalls.of(field, engine));
        }
        for (Method method : Engine.class.getDeclaredMethods()) {
            declare(
                    method.getAnnotation(DivExport.class),
                    method.getName(),
                    () -> symbolOf(MethodHandleCalls.of(method).bindTo(engine)));
        }
        BUILTIN_ALIASES.forEach((alias, builtin) ->
                factories.put(alias, () -> Objects.requireNonNull(BuiltinSymbol.named(builtin, machine))));
    }

    @Override
    public @Nullable LinkSymbol find(String name) {
        exposesMemory |= name.equals("mem");
        Supplier<LinkSymbol> factory = factories.get(name);
        return factory == null ? null : cache.computeIfAbsent(name, unused -> factory.get());
    }

    @Override
    public Collection<String> names() {
        return factories.keySet();
    }

    /** The engine's arrays, which a module may keep in fields of its own, by their names. */
    public static Map<String, Object> arraysOf(Engine engine) {
        return Map.of(
                "mem", engine.mem(),
                "stack", engine.stack,
                "buffer", engine.buffer(),
                "background", engine.background(),
                "video", engine.shown(),
                "ghost", engine.ghost(),
                "palette", engine.palette(),
                "active_palette", engine.activePalette(),
                "region", engine.region(),
                "key", engine.key());
    }

    /** Whether a module has imported {@code mem}, and so can write to memory without the scheduler's knowledge. */
    public boolean exposesMemory() {
        return exposesMemory;
    }

    private void declare(@Nullable DivExport export, String member, Supplier<LinkSymbol> factory) {
        if (export != null) {
            factories.put(export.value().isEmpty() ? member : export.value(), factory);
        }
    }

    private static LinkSymbol symbolOf(MethodHandle method) {
        return method.type().parameterCount() == 0
                ? new LinkSymbol.Variable(method, null)
                : new LinkSymbol.Function(method);
    }
}
