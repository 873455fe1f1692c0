package trece.loader.engine;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.div.DirInfo;
import trece.div.FileInfo;
import trece.div.Joy;
import trece.div.Mode7;
import trece.div.Mode8;
import trece.div.Mouse;
import trece.div.Net;
import trece.div.Scroll;
import trece.div.SoundSetup;
import trece.div.Table;
import trece.div.View;
import trece.loader.link.LinkSymbol;
import trece.loader.link.SymbolTable;
import trece.loader.state.Codec;
import trece.vm.Cartridge;
import trece.vm.Machine;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.core.builtin.BuiltinDeclaration;

/** The symbols that a module shares with DIV code: the cartridge's globals, the predefined ones, and the built-ins. */
public final class LanguageSymbols implements SymbolTable.Scope {
    private static final Map<String, Class<? extends View>> STRUCTS = Map.of(
            "mouse", Mouse.class,
            "scroll", Scroll.class,
            "m7", Mode7.class,
            "m8", Mode8.class,
            "joy", Joy.class,
            "setup", SoundSetup.class,
            "net", Net.class,
            "dirinfo", DirInfo.class,
            "fileinfo", FileInfo.class);

    private final Machine machine;
    private final int[] cells;
    private final Map<String, Variable> globals = new TreeMap<>();
    private final Map<String, LinkSymbol> cache = new HashMap<>();
    private final Map<String, BuiltinSymbol> builtins = new HashMap<>();
    private final Map<String, Object> views = new TreeMap<>();

    public LanguageSymbols(Machine machine) {
        this.machine = machine;
        cells = machine.context().memory().cells();
        for (Variable global : machine.cartridge().symbols().globals()) {
            // The predefined ones come first, and shadow a global of the same name.
            globals.putIfAbsent(Identifiers.key(global.name(), false), global);
        }
        STRUCTS.keySet().forEach(this::find);
    }

    @Override
    public @Nullable LinkSymbol find(String name) {
        String key = Identifiers.key(name, false);
        Variable global = globals.get(key);
        return global == null ? builtin(key) : cache.computeIfAbsent(key, unused -> symbolOf(key, global));
    }

    @Override
    public Collection<String> names() {
        return Stream.concat(
                        globals.keySet().stream(),
                        Cartridge.builtins().functions().stream().map(BuiltinDeclaration::name))
                .toList();
    }

    /** The views of the predefined structs, which a module may keep in fields of its own, by their names. */
    public Map<String, Object> views() {
        return Collections.unmodifiableMap(views);
    }

    /** Saves a {@link Table} that a module keeps. */
    public Codec<Table> tableCodec() {
        return Codec.of(
                "Table", Table.class, (out, table) -> out.putInts(new int[] {table.address(), table.length()}), in -> {
                    int[] range = new int[2];
                    in.getInts(range);
                    return view(Table.class, cells, range[0], range[1]);
                });
    }

    @Nullable
    BuiltinSymbol builtin(String name) {
        return builtins.computeIfAbsent(name, unused -> BuiltinSymbol.named(name, machine));
    }

    private LinkSymbol symbolOf(String name, Variable global) {
        DataType shape = global.type();
        Class<? extends View> struct = global.predefined() ? STRUCTS.get(name) : null;
        if (struct != null) {
            return LinkSymbol.Variable.constant(struct(name, struct, global));
        }
        if (shape.pointer() || (shape.is(DataType.Kind.INT) && shape.bounds().isEmpty())) {
            return new LinkSymbol.Variable(
                    MethodHandles.insertArguments(
                            MethodHandles.arrayElementGetter(int[].class), 0, cells, global.offset()),
                    MethodHandles.insertArguments(
                            MethodHandles.arrayElementSetter(int[].class), 0, cells, global.offset()));
        }
        if (shape.elementCount() == 1 && (shape.is(DataType.Kind.BYTE) || shape.is(DataType.Kind.WORD))) {
            return new NarrowGlobal(cells, global.offset(), shape.is(DataType.Kind.BYTE) ? 0xFF : 0xFFFF).symbol();
        }
        return LinkSymbol.Variable.constant(view(Table.class, cells, global.offset(), (int) shape.cells()));
    }

    /** One view, or an array of them for a struct of several records. */
    private Object struct(String name, Class<? extends View> type, Variable global) {
        int count = (int) global.type().elementCount();
        int recordCells = (int) global.type().cells() / count;
        Object[] records = (Object[]) Array.newInstance(type, count);
        for (int i = 0; i < count; i++) {
            records[i] = view(type, cells, global.offset() + i * recordCells);
            views.put(name + "[" + i + "]", records[i]);
        }
        if (count == 1) {
            return records[0];
        }
        views.put(name, records);
        return records;
    }

    /** The constructors of views are not public, so that they are no part of the API. */
    private static <T extends View> T view(Class<T> type, Object... arguments) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return type.cast(constructor.newInstance(arguments));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make a " + type.getName(), e);
        }
    }
}
