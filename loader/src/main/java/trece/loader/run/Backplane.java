package trece.loader.run;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.Edicts;
import trece.loader.engine.Engine;
import trece.loader.engine.EngineSymbols;
import trece.loader.engine.LanguageSymbols;
import trece.loader.engine.ModuleFile;
import trece.loader.engine.Services;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkedModule;
import trece.loader.link.LoadOrder;
import trece.loader.link.SymbolTable;
import trece.loader.patch.PatchedModule;
import trece.loader.runtime.Guard;
import trece.loader.state.Codec;
import trece.loader.state.ModuleState;
import trece.vm.Machine;
import trece.vm.bus.Bus;
import trece.vm.memory.Global;
import trece.vm.state.StateException;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** The parts that serve the modules of one console, wired together. */
final class Backplane implements Stateful {
    final Guard guard;
    final Engine engine;
    final Edicts edicts;
    final EntryPoints entries;
    final Functions functions;
    final Dispatcher dispatcher;
    final ScreenSaver saver;
    final Linker linker;

    private final Bus bus;
    private final LanguageSymbols language;
    private final Services.Shared shared;
    private @Nullable ModuleState state;

    Backplane(Machine machine, Services.Slots slots) {
        bus = machine.bus();
        int[] cells = bus.memory().cells();
        guard = new Guard(bus.host(), () -> cells[Global.MAX_PROCESS_TIME]);
        engine = new Engine(machine, guard);
        edicts = new Edicts(machine);
        language = new LanguageSymbols(machine);
        EngineSymbols engineSymbols = new EngineSymbols(engine, machine);
        SymbolTable symbols = new SymbolTable(engineSymbols, language);
        Boundary boundary = new Boundary(bus, guard, engineSymbols);
        HookTable hooks = new HookTable(boundary, bus.thinkers());
        entries = new EntryPoints(boundary, bus.host());
        functions = new Functions(boundary, bus, engine);
        dispatcher = new Dispatcher(machine, edicts, hooks, boundary);
        saver = new ScreenSaver(machine, engine, entries);
        linker = new Linker(new Linker.Tables(symbols, entries, functions, dispatcher, hooks), boundary);
        shared = new Services.Shared(bus, guard, engine, edicts, language, symbols, slots);
    }

    void load(List<PatchedModule> modules) throws ModuleException {
        for (PatchedModule module : LoadOrder.of(modules)) {
            linker.load(new LinkedModule(module, guard, name -> new Services(name, shared, linker)));
        }
    }

    @Override
    public void save(StateWriter out) {
        engine.save(out);
        saver.save(out);
        edicts.saveFrame(out);
        DynamicExports dynamic = linker.dynamicExports();
        state().save(out, List.of(dynamic.values(), edicts.entities(), dynamic.lateValues()));
    }

    @Override
    public void load(StateReader in) {
        guard.restart();
        engine.load(in);
        saver.load(in);
        edicts.loadFrame(in);
        List<?> held = state().load(in);
        if (held.isEmpty() || !(held.get(0) instanceof List<?> values)) {
            throw new StateException("it is damaged: the modules' exports are missing");
        }
        Map<?, ?> late = held.get(held.size() - 1) instanceof Map<?, ?> saved ? saved : Map.of();
        linker.dynamicExports().replaceValues(values, late);
        guard.restart();
    }

    private ModuleState state() {
        if (state == null) {
            List<Codec<?>> codecs = List.of(edicts.codec(), ModuleFile.codec(bus.disk()), language.tableCodec());
            state = new ModuleState(linker.modules(), codecs, this::engineObjects);
        }
        return state;
    }

    private Map<String, Object> engineObjects() {
        Map<String, Object> objects = new HashMap<>(EngineSymbols.arraysOf(engine));
        objects.putAll(language.views());
        objects.putAll(linker.dynamicExports().functions());
        return objects;
    }
}
