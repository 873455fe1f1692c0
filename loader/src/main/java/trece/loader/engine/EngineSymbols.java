package trece.loader.engine;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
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

    private static final Map<String, Field> FIELDS = exported(Engine.class.getDeclaredFields());
    private static final Map<String, Method> METHODS = exported(Engine.class.getDeclaredMethods());

    private final Map<String, Supplier<LinkSymbol>> factories = new TreeMap<>();
    private final Map<String, LinkSymbol> cache = new TreeMap<>();
    private boolean exposesMemory;

    public EngineSymbols(Engine engine, Machine machine) {
        FIELDS.forEach((name, field) -> factories.put(name, () -> MethodHandleCalls.of(field, engine)));
        METHODS.forEach((name, method) ->
                factories.put(name, () -> symbolOf(MethodHandleCalls.of(method).bindTo(engine))));
        BUILTIN_ALIASES.forEach((alias, builtin) ->
                factories.put(alias, () -> Objects.requireNonNull(BuiltinSymbol.named(builtin, machine))));
    }

    /** Has this class read the engine's annotations now, which takes several milliseconds. Any thread may call it. */
    public static void preload() {
        // Calling a static method initialises the class.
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
        Map<String, Object> arrays = new HashMap<>(Map.of(
                "mem", engine.mem(),
                "stack", engine.stack,
                "buffer", engine.buffer(),
                "background", engine.background(),
                "video", engine.shown(),
                "palette", engine.palette(),
                "active_palette", engine.activePalette(),
                "region", engine.region(),
                "key", engine.key()));
        if (engine.isGhostShared()) {
            arrays.put("ghost", engine.ghost());
        }
        return arrays;
    }

    /** Whether a module has imported {@code mem}, and so can write to memory without the scheduler's knowledge. */
    public boolean exposesMemory() {
        return exposesMemory;
    }

    private static <T extends AccessibleObject & Member> Map<String, T> exported(T[] members) {
        Map<String, T> byName = new TreeMap<>();
        for (T member : members) {
            DivExport export = member.getAnnotation(DivExport.class);
            if (export != null) {
                byName.put(export.value().isEmpty() ? member.getName() : export.value(), member);
            }
        }
        return byName;
    }

    private static LinkSymbol symbolOf(MethodHandle method) {
        return method.type().parameterCount() == 0
                ? new LinkSymbol.Variable(method, null)
                : new LinkSymbol.Function(method);
    }
}
