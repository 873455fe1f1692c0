package trece.loader.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import trece.div.DivFunction;
import trece.div.Thinker;
import trece.loader.link.LinkSymbol;
import trece.loader.link.SymbolTable;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.core.MachineContext;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.text.Cp850;

/** The methods of {@link Div}, for one module: the loader binds each to the one here of the same name and type. */
public final class ModuleServices {
    /** The approximate fuel for these operations, so that an endless loop around one is also stopped within seconds. */
    private static final int FUEL_PER_HANDLE = 10, FUEL_PER_LOOKUP = 500, FUEL_PER_LINE = 20_000;

    /** Each takes the number of a save state slot, and returns whether the request is accepted. */
    public record Slots(IntPredicate save, IntPredicate load) {}

    /** Receives the exports that a module makes with {@link Div#divExport}. */
    public interface Exports {
        void add(String module, String name, Object value);

        /** The value that was exported under this name after loading, or null. */
        @Nullable
        Object late(String name);
    }

    /** What the modules of a console have in common. */
    public record Shared(
            MachineContext context,
            ModuleWatchdog watchdog,
            Engine engine,
            EdictTable edicts,
            LanguageSymbols language,
            SymbolTable symbols,
            Slots slots) {}

    private final String module;
    private final Shared shared;
    private final Exports exports;
    private final MachineContext context;
    private final Engine engine;

    public ModuleServices(String module, Shared shared, Exports exports) {
        this.module = module;
        this.shared = shared;
        this.exports = exports;
        context = shared.context();
        engine = shared.engine();
    }

    public int getparm() {
        requireStackCall();
        // The index wraps, since an unbalanced stack is reported after the call with a better message.
        return engine.stack[Math.floorMod(engine.sp--, engine.stack.length)];
    }

    public void retval(int value) {
        requireStackCall();
        engine.stack[Math.floorMod(++engine.sp, engine.stack.length)] = value;
    }

    private void requireStackCall() {
        if (engine.stackCalls == 0) {
            throw new IllegalStateException(
                    "Div.getparm and Div.retval are for a function that states its parameters, as @ComExport(parameters = 0) does");
        }
    }

    public @Nullable Object divImport(String name) {
        shared.watchdog().charge(FUEL_PER_LOOKUP);
        LinkSymbol symbol = shared.symbols().find(name);
        return symbol == null ? exports.late(name) : symbol.value();
    }

    public void divExport(String name, Object value) {
        shared.watchdog().charge(FUEL_PER_LOOKUP);
        exports.add(module, name, Objects.requireNonNull(value, "the value to export"));
    }

    public void divExport(String name, Runnable function) {
        divExport(name, (Object) function);
    }

    public void divExport(String name, DivFunction function) {
        divExport(name, (Object) function);
    }

    public int call(String name, Object... arguments) {
        shared.watchdog().charge(FUEL_PER_LOOKUP);
        BuiltinSymbol builtin = shared.language().builtin(Identifiers.key(name, false));
        if (builtin == null) {
            throw new IllegalArgumentException("there is no built-in called " + name);
        }
        return builtin.call(arguments);
    }

    public String text(int address) {
        return context.memory().name(address);
    }

    public void setText(int address, String text) {
        context.memory().writeString(address, Cp850.encode(text));
    }

    public void say(String text) {
        for (String line : text.split("\\R", -1)) {
            shared.watchdog().charge(FUEL_PER_LINE);
            context.host().say(line);
        }
    }

    public void warn(String message) {
        shared.watchdog().charge(FUEL_PER_LINE);
        context.host().warn("module " + module + ": " + message);
    }

    public @Nullable Thinker running() {
        return thinker(context.thinkers().running());
    }

    public @Nullable Thinker thinker(int id) {
        return shared.edicts().handle(id);
    }

    public List<Thinker> thinkers() {
        ThinkerList list = context.thinkers();
        shared.watchdog().charge((list.endId() - list.firstId()) / list.stride() * FUEL_PER_HANDLE);
        List<Thinker> thinkers = new ArrayList<>();
        for (int id = list.firstId(); id < list.endId(); id += list.stride()) {
            Thinker thinker = thinker(id);
            if (thinker != null) {
                thinkers.add(thinker);
            }
        }
        return thinkers;
    }

    public List<Thinker> thinkers(String typeName) {
        List<Thinker> thinkers = thinkers();
        thinkers.removeIf(thinker -> !context.thinkers().nameOf(thinker.id()).equalsIgnoreCase(typeName));
        return thinkers;
    }

    public @Nullable Thinker createEntity(String name) {
        return thinker(call("create_named_entity", name));
    }

    public boolean saveState(int slot) {
        return slot >= 1 && shared.slots().save().test(slot);
    }

    public boolean loadState(int slot) {
        return slot >= 1 && shared.slots().load().test(slot);
    }
}
